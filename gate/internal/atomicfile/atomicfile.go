// Package atomicfile replaces a file in one step, so that no reader sees half of it.
package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Write gives a file its content and permissions, and waits until the content is on the disk.
func Write(path string, content []byte, mode fs.FileMode) error {
	return replace(path, content, mode, (*os.File).Sync)
}

// WriteUnsynced is a faster Write, for a file that a power cut may leave empty.
func WriteUnsynced(path string, content []byte, mode fs.FileMode) error {
	return replace(path, content, mode, func(*os.File) error { return nil })
}

func replace(path string, content []byte, mode fs.FileMode, sync func(*os.File) error) error {
	temporary, err := os.CreateTemp(filepath.Dir(path), ".provenance-gate-*.tmp")
	if err != nil {
		return err
	}
	_, err = temporary.Write(content)
	err = errors.Join(err, temporary.Chmod(mode), sync(temporary), temporary.Close())
	if err == nil {
		err = os.Rename(temporary.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(temporary.Name()))
	}
	return nil
}
