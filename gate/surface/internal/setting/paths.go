package setting

import (
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

var (
	// home is the user's folder in the spelling of any tool. Dev containers write two of which one is empty.
	home = lazyregexp.New(`(?:\$\{(?:localEnv:|env:)?(?:HOME|USERPROFILE|userHome)\}|\$HOME\b|%USERPROFILE%)+`)
	// workspace is the project's folder, at the start of a path.
	workspace = lazyregexp.New(`\$\{(?:localW|w)orkspaceFolder\}`)

	temporaryFolders = pattern.Values{"/tmp", "/tmp/*", "/var/tmp", "/var/tmp/*", "/private/tmp", "/private/tmp/*"}
)

// withPlainHome writes the user's folder as "~", the project's as ".", and backslashes as slashes.
func withPlainHome(path string) string {
	return strings.ReplaceAll(workspace.ReplaceAllString(home.ReplaceAllString(path, "~"), "."), `\`, "/")
}

// pathName is a path as a subject. Claude Code starts an absolute one with two slashes.
func pathName(path string) string {
	if strings.HasPrefix(path, "//") {
		path = path[1:]
	}
	if path == "/" {
		return path
	}
	return view.SafeName(path)
}
