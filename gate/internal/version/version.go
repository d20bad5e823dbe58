// Package version says which build of the gate is running.
package version

import "runtime/debug"

// release is set by the linker in release builds.
var release string

// String returns the release's tag, the module version of a build by "go install", or "devel".
func String() string {
	if release != "" {
		return release
	}
	info, ok := debug.ReadBuildInfo()
	if ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}
