package worktree

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/glob"
)

// Digest stands for exactly what is at a path: its bytes, and whether it is a link or can be run.
type Digest string

const (
	// NoFile is the digest of a path where nothing is.
	NoFile Digest = "absent"
	// NoDigest is that of a file which can't be read. It must never count as the same as another.
	NoDigest Digest = ""
)

// DigestOf returns the digest of a version's content.
func DigestOf(mode git.Mode, content []byte) Digest {
	if mode == git.Absent {
		return NoFile
	}
	return Digest(fmt.Sprintf("%o:%x", mode, sha256.Sum256(content)))
}

// DigestOfFile returns the digest of a file on disk, of any size.
func DigestOfFile(name string) Digest {
	if target, err := ReadLink(name); err == nil {
		return DigestOf(git.Symlink, target)
	}
	file, info, err := openRegular(name)
	if IsAbsent(err) {
		return NoFile
	}
	if err != nil {
		return NoDigest
	}
	defer func() { _ = file.Close() }() // it was only read
	mode := git.Regular
	if info.Mode()&0o100 != 0 {
		mode = git.Executable
	}
	sum := digest(sha256.New(), file, nil)
	if sum == "" {
		return NoDigest
	}
	return Digest(fmt.Sprintf("%o:%s", mode, sum))
}

// Digest returns a function for the digest of a path, which may be called after the tree is closed. For git's
// settings it covers those that run something. If isDeep, it covers a link's target, and the files of a folder
// that stands for them.
func (t *Tree) Digest(p string, isDeep bool) func() Digest {
	now := t.Disk[p]
	file, isOnDisk := diskPath(now.ID)
	switch {
	case now.Mode == git.Absent:
		return func() Digest { return NoFile }
	case standsForFiles(now) && isDeep:
		return func() Digest { return digestOfFolder(t.abs(p)) }
	case standsForFiles(now):
		return func() Digest { return DigestOf(now.Mode, []byte(now.ID)) }
	case t.Standing[p] != InGitDir && isDeep:
		return func() Digest { return digestWithTarget(t.abs(p)) }
	case t.Standing[p] != InGitDir:
		return func() Digest { return DigestOfFile(t.abs(p)) }
	case isOnDisk:
		return func() Digest { return digestWithTarget(file) }
	}
	var runs []byte
	for _, rule := range t.Rules {
		if rule.Glob == glob.Literal(p) {
			runs = fmt.Appendf(runs, "%q %q\n", rule.Detail, rule.Command)
		}
	}
	link, _ := ReadLink(t.abs(p)) // a hooks folder may be one
	return func() Digest { return DigestOf(git.Regular, append(runs, link...)) }
}

// digestWithTarget also covers what a link leads to, which may lie where nothing else looks.
func digestWithTarget(file string) Digest {
	own, target := DigestOfFile(file), DigestOfFile(realPath(file))
	if own == target || own == NoDigest {
		return own
	}
	return own + " " + target
}

// digestOfFolder leaves out git directories, whose hooks and settings are entries of their own.
func digestOfFolder(dir string) Digest {
	sum := sha256.New()
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && entry.Name() == ".git":
			return fs.SkipDir
		case entry.IsDir() || entry.Type()&^fs.ModeSymlink != 0:
			return nil
		}
		content := DigestOfFile(filepath.Join(dir, name))
		if content == NoDigest {
			return fs.ErrPermission
		}
		_, err = fmt.Fprintf(sum, "%q %s\n", name, content)
		return err
	})
	if err != nil {
		return NoDigest
	}
	return DigestOf(git.Folder, sum.Sum(nil))
}
