package worktree

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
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
		// A junction on Windows is an irregular file.
		if err != nil || info.Mode()&(fs.ModeSymlink|fs.ModeIrregular) == 0 || len(pending) == 0 && !followLast {
			at = next
			continue
		}
		to, err := os.Readlink(next)
		if links++; err != nil || links > maxLinks {
			return "", fmt.Errorf("the symbolic link %q loops or can't be read; remove it", next)
		}
		if filepath.IsAbs(to) {
			at = filepath.VolumeName(to) + string(filepath.Separator)
		}
		pending = append(split(to), pending...)
	}
	return at, nil
}
