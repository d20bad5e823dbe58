package git

import (
	"bytes"
	"encoding/hex"
	"slices"
)

// rawEntry is an entry of a tree object: "mode name", NUL and the binary id. It is zero past the end.
type rawEntry struct {
	mode, name, id []byte
	size           int
}

func firstEntry(tree []byte, idSize int) (e rawEntry, ok bool) {
	end := bytes.IndexByte(tree, 0)
	if end < 0 || end+1+idSize > len(tree) {
		return rawEntry{}, len(tree) == 0
	}
	e.size = end + 1 + idSize
	e.id = tree[end+1 : e.size]
	e.mode, e.name, ok = bytes.Cut(tree[:end], []byte(" "))
	return e, ok && len(e.mode) > 0 && len(e.name) > 0
}

// kind reduces a mode to the five that git distinguishes, as git does.
func (e rawEntry) kind() Mode {
	var mode Mode
	for _, digit := range e.mode {
		mode = mode<<3 + Mode(digit-'0')
	}
	kind := mode & kindBits
	switch {
	case e.size == 0:
		return Absent
	case kind == fileKind && mode&ownerCanRun != 0:
		return Executable
	case kind == fileKind:
		return Regular
	case kind == Folder, kind == Symlink:
		return kind
	}
	return Submodule
}

func (e rawEntry) version() Version {
	var digits [64]byte // saves an allocation for each of very many entries
	return Version{Mode: e.kind(), ID: BlobID(digits[:hex.Encode(digits[:], e.id)])}
}

// compare orders entries as git does, with a slash after a folder's name. The end comes last.
func (e rawEntry) compare(other rawEntry) int {
	if e.size == 0 || other.size == 0 {
		return other.size - e.size
	}
	if bytes.Equal(e.name, other.name) && bytes.Equal(e.mode, other.mode) {
		return 0
	}
	key := func(e rawEntry) []byte {
		if e.kind() == Folder {
			return append(slices.Clip(e.name), '/')
		}
		return e.name
	}
	return bytes.Compare(key(e), key(other))
}
