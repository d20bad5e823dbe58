package worktree

import (
	"bytes"
	"context"
	"crypto/sha1" //nolint:gosec // git's object ids
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"hash"
	"io"
	"maps"
	"runtime"
	"slices"
	"sync"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
)

// matchBase gives the base's id to each file that git would stage as that. It reads every file, since an agent
// can set the index's timestamps and flags.
func (t *Tree) matchBase(ctx context.Context, habits git.Habits) error {
	var both []git.Entry
	for p, base := range t.Base {
		now := t.Disk[p]
		if now.Mode != git.Absent && !standsForFiles(now) && base.Mode != git.Submodule {
			both = append(both, git.Entry{Path: p, Version: now})
		}
	}
	var group sync.WaitGroup
	workers := runtime.GOMAXPROCS(0)
	for first := range workers {
		group.Go(func() {
			buffer := make([]byte, 64<<10)
			for i := first; i < len(both) && ctx.Err() == nil; i += workers {
				both[i].Version = t.identify(both[i], habits, buffer)
			}
		})
	}
	group.Wait()
	differing := map[git.BlobID][]string{}
	for _, e := range both {
		t.Disk[e.Path] = e.Version
		if e.ID != t.Base[e.Path].ID && git.IsFile(e.Version) && git.IsFile(t.Base[e.Path]) {
			differing[t.Base[e.Path].ID] = append(differing[t.Base[e.Path].ID], e.Path)
		}
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return t.matchConverted(ctx, habits, differing)
}

// identify returns a file's version with its real mode, and with the base's id if the bytes are the same.
func (t *Tree) identify(e git.Entry, habits git.Habits, buffer []byte) git.Version {
	base, now := t.Base[e.Path], e.Version
	if now.Mode == git.Symlink {
		if target, err := ReadLink(t.abs(e.Path)); err == nil && t.checkout.BlobID(target) == base.ID {
			now.ID = base.ID
		}
		return now
	}
	file, info, err := openRegular(t.abs(e.Path))
	if err != nil {
		return now // it counts as changed
	}
	defer func() { _ = file.Close() }() // it was only read
	switch {
	case habits.NoFileMode && git.IsFile(base):
		now.Mode = base.Mode
	case info.Mode()&0o100 != 0:
		now.Mode = git.Executable
	}
	h := sha1.New() //nolint:gosec // git's object ids
	if len(base.ID) == 2*sha256.Size {
		h = sha256.New()
	}
	_, _ = fmt.Fprintf(h, "blob %d\x00", info.Size()) // hashes don't fail
	if digest(h, file, buffer) == string(base.ID) {
		now.ID = base.ID
		if base.Mode == git.Symlink && habits.NoSymlinks {
			return base
		}
	}
	return now
}

// digest returns "" if the content can't be read.
func digest(h hash.Hash, content io.Reader, buffer []byte) string {
	if _, err := io.CopyBuffer(h, struct{ io.Reader }{content}, buffer); err != nil { // a file's WriteTo would allocate its own buffer
		return ""
	}
	return hex.EncodeToString(h.Sum(nil))
}

// matchConverted finds the files that differ only by what a checkout does: line endings, and Git LFS.
func (t *Tree) matchConverted(ctx context.Context, habits git.Habits, differing map[git.BlobID][]string) error {
	var same, crlf []string
	err := t.checkout.Read(ctx, slices.Collect(maps.Keys(differing)), func(id git.BlobID, base git.Blob) {
		for _, p := range differing[id] {
			if isLargeFile(base.Data, t.abs(p)) {
				same = append(same, p)
			} else if base.Unreadable == "" && differsInLineEndings(base.Data, t.abs(p)) {
				crlf = append(crlf, p)
			}
		}
	})
	if err != nil {
		return err
	}
	crlf, err = t.checkout.Normalised(ctx, habits, crlf)
	for _, p := range append(same, crlf...) {
		t.Disk[p] = git.Version{Mode: t.Disk[p].Mode, ID: t.Base[p].ID}
	}
	return err
}

func differsInLineEndings(base []byte, name string) bool {
	now, err := ReadFile(name)
	return err == nil && bytes.Equal(bytes.ReplaceAll(now, []byte("\r\n"), []byte("\n")), base)
}

// isLargeFile reports whether pointer is the Git LFS pointer to a file's content.
func isLargeFile(pointer []byte, name string) bool {
	rest, ok := bytes.CutPrefix(pointer, []byte("version https://git-lfs.github.com/spec/v1\n"))
	if !ok {
		return false
	}
	file, info, err := openRegular(name)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }() // it was only read
	return string(rest) == fmt.Sprintf("oid sha256:%s\nsize %d\n", digest(sha256.New(), file, nil), info.Size())
}

// HasConflict reports whether git left both sides of a merge in a file.
func HasConflict(text []byte) bool {
	return bytes.Contains(text, []byte("<<<<<<< ")) && bytes.Contains(text, []byte("\n>>>>>>> "))
}
