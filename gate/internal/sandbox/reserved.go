package sandbox

import (
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface"
)

// A reserved path is denied whether it exists or not. On Linux each missing one shows as a placeholder in the
// workspace, and a build tool could mistake that for a project file. So only two kinds are reserved: paths in a dot
// folder, and the files of critical rules.

// reservedBySrt are denied by srt itself. Listing them makes their placeholders folders, which git ignores.
var reservedBySrt = []string{
	".bash_profile", ".bashrc", ".claude/agents", ".claude/commands", ".gitconfig", ".gitmodules", ".idea", ".mcp.json",
	".profile", ".ripgreprc", ".vscode", ".zprofile", ".zshrc",
}

// neverReserved are the rules whose placeholders would do more harm than good.
var neverReserved = []surface.RuleID{
	"installed-tree",       // an install has to create these folders
	"package-manager-code", // an install has to write to .yarn
	"shadow-program",       // dozens of names that only Windows runs
}

const wildcards = `*?[{\`

// reservedByRules returns the places, from the root, where a new file would run at a tier or above.
func reservedByRules(lowest surface.Tier) (paths []string) {
	for _, rule := range surface.Rules() {
		if rule.Tier.Rank() < lowest.Rank() || slices.Contains(neverReserved, rule.ID) {
			continue
		}
		for _, glob := range rule.Globs {
			for _, pattern := range alternatives(strings.TrimPrefix(glob, "/")) {
				if place, ok := placeOf(rule, pattern); ok {
					paths = append(paths, place)
				}
			}
		}
	}
	return paths
}

// placeOf returns the file or folder that holds all that a pattern matches at the root, if it can be reserved.
func placeOf(rule surface.Rule, pattern string) (string, bool) {
	place := pattern
	for strings.ContainsAny(place, wildcards) {
		place = path.Dir(place)
	}
	isInFolder := strings.Contains(pattern, "/")
	isInDotFolder := isInFolder && strings.HasPrefix(place, ".")
	isCriticalFile := !isInFolder && rule.Tier == surface.Critical
	return place, place != "." && (isInDotFolder || isCriticalFile)
}

// alternatives writes out each {a,b} of a glob.
func alternatives(glob string) (globs []string) {
	open := strings.LastIndexByte(glob, '{')
	if open < 0 {
		return []string{glob}
	}
	choices, rest, _ := strings.Cut(glob[open+1:], "}")
	for choice := range strings.SplitSeq(choices, ",") {
		globs = append(globs, alternatives(glob[:open]+choice+rest)...)
	}
	return globs
}

// reservedByPolicy returns the files and whole folders that the policy names at a tier or above.
func reservedByPolicy(listed []surface.PathRule, lowest surface.Tier) (paths []string) {
	for _, rule := range listed {
		place := strings.TrimSuffix(rule.Glob, "/**")
		if rule.Tier.Rank() >= lowest.Rank() && !strings.ContainsAny(place, wildcards) {
			paths = append(paths, place)
		}
	}
	return paths
}
