package worktree

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
)

// An id with one of these prefixes is a path, which is read only when its content is asked for.
const (
	filePrefix = "file:"
	linkPrefix = "link:"
)

func onDisk(file string, kind fs.FileMode) git.Version {
	if kind&fs.ModeSymlink != 0 {
		return git.Version{Mode: git.Symlink, ID: git.BlobID(linkPrefix + file)}
	}
	return git.Version{Mode: git.Regular, ID: git.BlobID(filePrefix + file)}
}

// diskPath returns the file that an id stands for, if it is one on disk.
func diskPath(id git.BlobID) (string, bool) {
	if file, ok := strings.CutPrefix(string(id), filePrefix); ok {
		return file, true
	}
	return strings.CutPrefix(string(id), linkPrefix)
}

// store reads content from the disk, from memory and from git.
type store struct {
	repo *git.Repo
	// foreign holds the objects that are in a submodule's repository.
	foreign map[git.BlobID]*git.Repo
	kept    map[git.BlobID]git.Blob
	// read holds the files and links that were read from the disk.
	read map[string]bool
}

func newStore(c *git.Checkout) *store {
	return &store{repo: c.Repo, foreign: map[git.BlobID]*git.Repo{}, kept: map[git.BlobID]git.Blob{}, read: map[string]bool{}}
}

// Keep returns a version for content that is in no file.
func (s *store) Keep(blob git.Blob) git.Version {
	id := git.BlobID("kept:" + strconv.Itoa(len(s.kept)))
	s.kept[id] = blob
	return git.Version{Mode: git.Regular, ID: id}
}

// Read implements surface.Store.
func (s *store) Read(ctx context.Context, ids []git.BlobID, visit func(git.BlobID, git.Blob)) error {
	objects := map[*git.Repo][]git.BlobID{}
	for _, id := range slices.Compact(slices.Sorted(slices.Values(ids))) {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		if file, isOnDisk := diskPath(id); isOnDisk {
			s.read[file] = true
		}
		if blob, ok := s.kept[id]; ok {
			visit(id, blob)
		} else if file, ok := strings.CutPrefix(string(id), filePrefix); ok {
			visit(id, BlobOf(ReadFile(file)))
		} else if link, ok := strings.CutPrefix(string(id), linkPrefix); ok {
			visit(id, BlobOf(ReadLink(link)))
		} else {
			repo := cmp.Or(s.foreign[id], s.repo)
			objects[repo] = append(objects[repo], id)
		}
	}
	for repo, ids := range objects {
		if err := repo.Read(ctx, ids, visit); err != nil {
			return err
		}
	}
	return nil
}

// FilesRead returns the absolute paths of the files and links that Read has taken from the disk, sorted.
func (s *store) FilesRead() []string { return slices.Sorted(maps.Keys(s.read)) }

// BlobOf returns content, or the reason why there is none.
func BlobOf(data []byte, err error) git.Blob {
	if err != nil {
		return git.Blob{Unreadable: "unreadable (" + err.Error() + ")"}
	}
	return git.Blob{Data: data}
}

// ReadLink returns a symbolic link's content as git stores it.
func ReadLink(link string) ([]byte, error) {
	target, err := os.Readlink(link)
	return []byte(strings.ReplaceAll(target, string(os.PathSeparator), "/")), err
}

var errNotRegular = errors.New("not an ordinary file")

// openRegular opens an ordinary file. It follows no link at the end of the path and waits on no pipe.
func openRegular(name string) (*os.File, fs.FileInfo, error) {
	listed, err := os.Lstat(name)
	if err != nil {
		return nil, nil, err
	}
	if !listed.Mode().IsRegular() {
		return nil, nil, errNotRegular
	}
	file, err := os.OpenFile(name, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, nil, err
	}
	info, err := file.Stat()
	if err != nil || !os.SameFile(listed, info) {
		return nil, nil, errors.Join(errNotRegular, file.Close())
	}
	return file, info, nil
}

// ReadFile reads an ordinary file of at most git.MaxBlobSize.
func ReadFile(name string) ([]byte, error) {
	file, info, err := openRegular(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	if info.Size() > git.MaxBlobSize {
		return nil, fmt.Errorf("over the limit of %d MB", git.MaxBlobSize>>20)
	}
	data := make([]byte, info.Size())
	_, err = io.ReadFull(file, data)
	return data, err
}
