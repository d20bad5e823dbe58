package worktree

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
)

const maxLinks = 40

// Resolve follows the links in an absolute path as the system would, also where the rest doesn't exist yet.
func Resolve(path string, followLast bool) (string, error) {
	split := func(path string) []string {
		return strings.FieldsFunc(path[len(filepath.VolumeName(path)):], func(r rune) bool { return r == '/' || r == filepath.Separator })
	}
	at, pending := filepath.VolumeName(path)+string(filepath.Separator), split(path)
	for links := 0; len(pending) > 0; {
		next := filepath.Join(at, pending[0])
		pending = pending[1:]
		info, err := os.Lstat(next)
		if err != nil && !IsAbsent(err) {
			return "", fmt.Errorf("%w; name a path that can be followed", err)
		}
		isLink := err == nil && info.Mode()&(fs.ModeSymlink|fs.ModeIrregular) != 0 // a junction on Windows is an irregular file
		isLast := len(pending) == 0
		if !isLink || isLast && !followLast {
			at = next
			continue
		}
		to, err := os.Readlink(next)
		links++
		if err != nil || links > maxLinks {
			return "", fmt.Errorf("the symbolic link %q loops or can't be read; remove it", next)
		}
		if filepath.IsAbs(to) {
			at = filepath.VolumeName(to) + string(filepath.Separator)
		}
		pending = append(split(to), pending...)
	}
	return at, nil
}

func realPath(file string) string {
	if real, err := filepath.EvalSymlinks(file); err == nil {
		return real
	}
	return filepath.Clean(file)
}

// IsAbsent reports whether an error says that there is no such file.
func IsAbsent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// Within returns the path of file from dir, with "/", if it is dir or lies below it.
func Within(dir, file string) (string, bool) {
	rel, err := filepath.Rel(dir, file)
	return filepath.ToSlash(rel), err == nil && rel != ".." && !strings.HasPrefix(rel, ".."+string(filepath.Separator))
}
