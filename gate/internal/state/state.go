// Package state keeps what the local commands remember, in a folder of the user's. Of a workspace it holds paths and
// hashes, never content, and no verdict on a pull request depends on it.
package state

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/provenancegate/provenance-gate/gate/internal/atomicfile"
	"github.com/provenancegate/provenance-gate/gate/internal/environ"
)

// version names the folder of the current format. A release that changes the format takes the next, and migrates.
const version = "v1"

const extension = ".json"

// Folder is a place in the user's state. It is created on the first write.
type Folder struct{ path string }

// Root returns the folder that holds every version of the state.
func Root(env environ.List) (string, error) {
	for _, place := range []struct{ variable, below string }{
		{"XDG_STATE_HOME", ""},
		{"LOCALAPPDATA", ""},
		{"HOME", ".local/state"},
	} {
		if dir := env.Get(place.variable); filepath.IsAbs(dir) {
			return filepath.Join(dir, place.below, "provenance-gate"), nil
		}
	}
	return "", errors.New("there is no state folder; set HOME or XDG_STATE_HOME to an absolute path")
}

// Locate returns the user's state.
func Locate(env environ.List) (Folder, error) {
	root, err := Root(env)
	return Folder{filepath.Join(root, version)}, err
}

// Key turns any texts into a name for an entry or a folder.
func Key(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return hex.EncodeToString(sum[:16])
}

// In returns a folder inside this one.
func (f Folder) In(name string) Folder { return Folder{filepath.Join(f.path, name)} }

// Workspace returns the folder for the work tree at root, a path without symbolic links.
func (f Folder) Workspace(root string) Folder { return f.In("workspaces").In(Key(root)) }

func (f Folder) file(name string) string { return filepath.Join(f.path, name+extension) }

// Has reports whether an entry exists.
func (f Folder) Has(name string) bool {
	_, err := os.Stat(f.file(name))
	return err == nil
}

// Names lists the entries, sorted.
func (f Folder) Names() ([]string, error) {
	files, err := os.ReadDir(f.path)
	if isAbsent(err) {
		return nil, nil
	}
	var names []string
	for _, file := range files {
		if name, ok := strings.CutSuffix(file.Name(), extension); ok {
			names = append(names, name)
		}
	}
	return names, err
}

// Read returns an entry, and whether it exists.
func Read[T any](f Folder, name string) (value T, found bool, err error) {
	data, err := os.ReadFile(f.file(name))
	if isAbsent(err) {
		return value, false, nil
	}
	if err == nil {
		err = json.Unmarshal(data, &value)
	}
	if err != nil {
		var none T
		return none, false, fmt.Errorf("can't read %s (%w); delete it", f.file(name), err)
	}
	return value, true, nil
}

// Write stores an entry that only the user can read.
func Write[T any](f Folder, name string, value T) error {
	data, err := json.Marshal(value)
	if err == nil {
		err = os.MkdirAll(f.path, 0o700)
	}
	if err == nil {
		err = atomicfile.WriteUnsynced(f.file(name), data, 0o600)
	}
	if err != nil {
		return fmt.Errorf("can't write the state folder (%w); make it writable, or point XDG_STATE_HOME elsewhere", err)
	}
	return nil
}

// CheckWritable tries to write in the folder, or where it would be created, and leaves nothing behind.
func (f Folder) CheckWritable() error {
	dir := f.path
	for {
		if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || dir == filepath.Dir(dir) {
			break
		}
		dir = filepath.Dir(dir)
	}
	probe, err := os.MkdirTemp(dir, ".provenance-gate-")
	if err != nil {
		return fmt.Errorf("%s can't be written", f.path)
	}
	return os.Remove(probe)
}

// Remove deletes an entry, if it exists.
func (f Folder) Remove(name string) error {
	if err := os.Remove(f.file(name)); !isAbsent(err) {
		return err
	}
	return nil
}

// Expire deletes the entries that were last written longer ago than age. What it can't delete only takes space.
func (f Folder) Expire(age time.Duration) {
	files, _ := os.ReadDir(f.path)
	for _, file := range files {
		if info, err := file.Info(); err == nil && time.Since(info.ModTime()) > age {
			_ = os.Remove(filepath.Join(f.path, file.Name()))
		}
	}
}

func isAbsent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}
