package tree

import (
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// Target returns where one version of a symbolic link points, and whether that is relative and known.
func (t *Tree) Target(v Version) (to string, isRelative bool) {
	c := t.Blobs.contents[v.ID]
	if c == nil || c.Err != nil || len(c.text) > limit.Expansion {
		return "", false
	}
	to = strings.ReplaceAll(c.text, `\`, "/")
	if to != c.text && strings.Contains(to, "..") {
		return to, false // how far it climbs depends on the system
	}
	hasDrive := len(to) > 1 && to[1] == ':'
	return to, !strings.HasPrefix(to, "/") && !strings.HasPrefix(to, "~") && !hasDrive
}

// PassesLink reports whether a key, or a directory above it, is a link or a submodule in any tree.
func (t *Tree) PassesLink(key string) bool {
	for ; key != "" && len(t.Links) > 0; key = Parent(key) {
		if t.Links[key] != nil {
			return true
		}
	}
	return false
}

// Spellings returns key and every other key that it stands for through the symbolic links of any tree, and the links and
// submodules on the way. isComplete is false if there were too many.
func (t *Tree) Spellings(key string) (keys []string, passed Files, isComplete bool) {
	keys = []string{key}
	for i := 0; i < len(keys) && len(t.Links) > 0; i++ {
		if i > limit.LinkHops {
			return keys, passed, false
		}
		for end, at := 0, keys[i]; end <= len(at); end++ {
			if end < len(at) && at[end] != '/' {
				continue
			}
			for _, link := range t.Links[at[:end]] {
				passed = append(passed, link)
				keys = t.appendThrough(keys, link, at[end:])
			}
		}
	}
	return keys, passed, true
}

// appendThrough adds the key of rest below each of a link's targets that is in the tree.
func (t *Tree) appendThrough(keys []string, link *File, rest string) []string {
	for _, v := range link.Versions(Symlink) {
		to, isRelative := t.Target(v)
		target := path.Clean(path.Join(link.Dir(), to) + rest)
		key := fold.Path(target)
		if target == "." {
			key = ""
		}
		if isRelative && !strings.HasPrefix(target+"/", "../") && !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return keys
}
