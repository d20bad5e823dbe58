package tree

import (
	"slices"
	"sort"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
)

// File is one path in any of the trees.
type File struct {
	Path string
	// Key is the folded path, under which references find the file.
	Key  string
	Head Version
	// Change is nil if the pull request leaves the file alone.
	Change *Change
	// others are its differing versions in the merge base and the other trees.
	others []Version
	// depth is the number of directories in Key, and nameStart the offset after them.
	depth, nameStart int
}

func (f *File) setKey() {
	f.Key = fold.Path(f.Path)
	f.depth = strings.Count(f.Key, "/")
	f.nameStart = strings.LastIndexByte(f.Key, '/') + 1
}

// Name returns the file's folded name.
func (f *File) Name() string { return f.Key[f.nameStart:] }

// Dir returns the key of the file's directory.
func (f *File) Dir() string { return f.Key[:max(0, f.nameStart-1)] }

// Parent is path.Dir with "" for the root.
func Parent(key string) string { return key[:max(0, strings.LastIndexByte(key, '/'))] }

func (f *File) addVersion(v Version) {
	if v.Exists() && v != f.Head && !slices.Contains(f.others, v) {
		f.others = append(f.others, v)
	}
}

// Versions returns each distinct state of the file that has one of the modes.
func (f *File) Versions(modes ...Mode) (found []Version) {
	if slices.Contains(modes, f.Head.Mode) {
		found = append(found, f.Head)
	}
	for _, v := range f.others {
		if slices.Contains(modes, v.Mode) {
			found = append(found, v)
		}
	}
	return found
}

// HasMode reports whether any state of the file has a mode.
func (f *File) HasMode(mode Mode) bool {
	return f.Head.Mode == mode || slices.ContainsFunc(f.others, func(v Version) bool { return v.Mode == mode })
}

// InHead reports whether the head has the file.
func (f *File) InHead() bool { return f.Head.Exists() }

// InBase reports whether the merge base has the file.
func (f *File) InBase() bool {
	if f.Change == nil {
		return f.InHead()
	}
	return f.Change.Before.Exists()
}

// InMerge reports whether the head has the file, or another tree that a merge would take it from.
func (f *File) InMerge() bool { return f.InHead() || f.Change == nil }

// Files are sorted by key.
type Files []*File

func (all Files) from(key string) Files {
	return all[sort.Search(len(all), func(i int) bool { return all[i].Key >= key }):]
}

// At returns the files that have a key.
func (all Files) At(key string) Files {
	all = all.from(key)
	n := 0
	for n < len(all) && all[n].Key == key {
		n++
	}
	return all[:n:n]
}

// Prefixed returns the files whose keys start with prefix.
func (all Files) Prefixed(prefix string) Files {
	all = all.from(prefix)
	n := sort.Search(len(all), func(i int) bool { return !strings.HasPrefix(all[i].Key, prefix) })
	return all[:n:n]
}

// HasPrefix reports whether any file's key starts with prefix.
func (all Files) HasPrefix(prefix string) bool {
	all = all.from(prefix)
	return len(all) > 0 && strings.HasPrefix(all[0].Key, prefix)
}

// Under returns the files below a directory.
func (all Files) Under(dir string) Files {
	if dir == "" {
		return all
	}
	return all.Prefixed(dir + "/")
}
