package setup

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
)

// Write puts files into the work tree at dir, and returns their paths. It looks at every target before it writes any.
func Write(dir string, files []File, force bool) (written []string, err error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	defer root.Close() //nolint:errcheck // only a handle on the folder
	files = slices.Clone(files)
	var taken []string
	for i, f := range files {
		target, exists, err := targetFor(root, f.Path)
		if err != nil {
			return nil, fmt.Errorf("%w. Nothing was written", err)
		}
		files[i].Path = target
		written = append(written, target)
		if exists {
			taken = append(taken, target)
		}
	}
	if len(taken) > 0 && !force {
		return nil, fmt.Errorf("nothing was written, as this would overwrite %s; give --update to refresh the workflows "+
			"and keep your settings, or --force to start again without them", strings.Join(taken, ", "))
	}
	return written, replaceFiles(root, files)
}

// replaceFiles writes temporary files first, so that a full disk or a closed folder leaves no half of a set-up.
func replaceFiles(root *os.Root, files []File) error {
	suffix := "." + rand.Text()
	for _, f := range files {
		defer root.Remove(f.Path + suffix) //nolint:errcheck // gone once it is renamed
		err := root.MkdirAll(path.Dir(f.Path), 0o755)
		if err == nil {
			err = root.WriteFile(f.Path+suffix, []byte(f.Content), 0o644)
		}
		if err != nil {
			return fmt.Errorf("can't write %s: %w; make its folder writable", f.Path, errors.Unwrap(err))
		}
	}
	for _, f := range files {
		if err := root.Rename(f.Path+suffix, f.Path); err != nil {
			return fmt.Errorf("can't replace %s: %w; make it writable, and run again", f.Path, errors.Unwrap(err))
		}
	}
	return nil
}

// targetFor keeps to the ".yaml" spelling where that is in use, since two policies are an error.
func targetFor(root *os.Root, name string) (target string, exists bool, err error) {
	other := strings.TrimSuffix(name, ".yml") + ".yaml"
	hasName, err := isPlainFile(root, name)
	if err != nil {
		return "", false, err
	}
	hasOther, err := isPlainFile(root, other)
	switch {
	case err != nil:
		return "", false, err
	case hasName && hasOther:
		return "", false, fmt.Errorf("both %s and %s exist; delete one", name, other)
	case hasOther:
		return other, true, nil
	}
	return name, hasName, nil
}

// isPlainFile reports whether a file exists, and fails if anything else is in its place or in the way.
func isPlainFile(root *os.Root, name string) (bool, error) {
	at := ""
	for part := range strings.SplitSeq(name, "/") {
		at = path.Join(at, part)
		info, err := root.Lstat(at)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return false, nil
		case err != nil:
			return false, fmt.Errorf("%w; make the folder readable", err)
		case info.Mode()&fs.ModeSymlink != 0:
			return false, fmt.Errorf("%s is a symbolic link, which neither GitHub nor the gate follows; remove it", at)
		case at != name && !info.IsDir():
			return false, fmt.Errorf("%s is not a folder; move it away", at)
		case at == name && !info.Mode().IsRegular():
			return false, fmt.Errorf("%s is not an ordinary file; move it away", at)
		}
	}
	return true, nil
}
