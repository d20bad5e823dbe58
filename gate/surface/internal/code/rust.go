package code

import (
	"path"
	"strings"
)

// crate adds the source of a helper crate. The one at the root is the application, whose source is ordinary.
func (r *Reader) crate(manifest text) {
	dir := manifest.apply(func(s string) string { return path.Clean(strings.TrimSuffix(s, "Cargo.toml")) })
	if !dir.is(".") && !dir.has(unknown) {
		r.add(Tree, Opaque, dir.plus("/src"))
	}
}
