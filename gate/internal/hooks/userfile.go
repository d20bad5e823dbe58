package hooks

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/provenancegate/provenance-gate/gate/internal/atomicfile"
	"github.com/provenancegate/provenance-gate/gate/internal/worktree"
)

// userFile is a file of the user's, which may not exist yet.
type userFile struct {
	// path is as it was named, and target where its symbolic links lead.
	path, target string
	content      []byte
	mode         fs.FileMode
	exists       bool
}

// readUserFile reads a file. mode is for when it has to be created.
func readUserFile(path string, mode fs.FileMode) (userFile, error) {
	f := userFile{path: path, mode: mode}
	var err error
	if f.target, err = worktree.Resolve(path, true); err != nil {
		return f, err
	}
	info, err := os.Stat(f.target)
	if worktree.IsAbsent(err) {
		return f, nil
	}
	if err != nil {
		return f, err
	}
	f.mode, f.exists = info.Mode().Perm(), true
	f.content, err = worktree.ReadFile(f.target)
	return f, err
}

func (f userFile) isLink() bool {
	info, err := os.Lstat(f.path)
	return err == nil && info.Mode()&fs.ModeSymlink != 0
}

// save gives the file new content, and deletes it for nil. It keeps its permissions and the links to it.
func (f userFile) save(content []byte) error {
	switch {
	case f.exists && content != nil && bytes.Equal(content, f.content), !f.exists && content == nil:
		return nil
	case f.exists && f.mode&0o200 == 0:
		return errors.New("it is read-only")
	case content == nil:
		return os.Remove(f.target)
	}
	if err := os.MkdirAll(filepath.Dir(f.target), 0o755); err != nil { //nolint:gosec // as the agents and git make their folders
		return err
	}
	if err := atomicfile.Write(f.target, content, f.mode); err != nil {
		return fmt.Errorf("it can't be written (%w)", err)
	}
	return nil
}
