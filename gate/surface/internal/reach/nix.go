package reach

import (
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

// nixProducts are the folders in which a project that is written in Nix keeps what it offers, and its tests.
var nixProducts = pattern.Values{"modules", "pkgs", "hosts", "profiles", "nixos", "nix-darwin", "tests", "test", "examples", "templates"}

// isNixTooling reports whether a Nix file serves the build. A project in another language keeps all of those in one folder.
func isNixTooling(f *tree.File) bool {
	top, _, isInFolder := strings.Cut(f.Key, "/")
	return !isInFolder || !nixProducts.Match(top)
}
