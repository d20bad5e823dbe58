package change

import (
	"cmp"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// install is what one entry of a JavaScript lock file puts under a name.
type install struct {
	// name is what code imports. wanted is the package that it stands for, which differs for a declared alias.
	name, wanted string
	// actual is the package that is installed, or its source if that isn't a registry.
	actual    string
	isAddress bool
}

// lockEntry is an install, and where the file says so.
type lockEntry struct {
	install
	line int
}

// lockEntries are those of one file.
type lockEntries []lockEntry

// compareInstalls reports the entries that install another package than they are named for, or than they did before.
func (e edit) compareInstalls(base model.Finding, before, after *syntax.Node) (found []model.Finding) {
	old, _ := e.lockEntries(e.Before, before) // without them, more is reported
	entries, err := e.lockEntries(e.After, after)
	if err != nil {
		return []model.Finding{e.unparsed("file", err)}
	}
	known, actuals := map[install]bool{}, map[string]map[string]bool{}
	wasInRegistry := map[string]bool{}
	for _, entry := range old {
		if actuals[entry.name] == nil {
			actuals[entry.name] = map[string]bool{}
		}
		known[entry.install], actuals[entry.name][entry.actual] = true, true
		wasInRegistry[entry.name] = wasInRegistry[entry.name] || !entry.isAddress
	}
	for _, entry := range entries {
		isMisnamed := !entry.isAddress && entry.actual != entry.wanted
		returnsToRegistry := entry.actual == entry.name && !wasInRegistry[entry.name]
		isReplaced := actuals[entry.name] != nil && !actuals[entry.name][entry.actual] && !returnsToRegistry
		if known[entry.install] || !isMisnamed && !isReplaced {
			continue
		}
		known[entry.install] = true
		base.Line, base.Detail = entry.line, "the entry for "+view.SafeKey(entry.name)+" installs another package"
		base.Key, base.Effects = view.SafeKey(entry.name), entry.effects()
		found = append(found, base)
	}
	return found
}

// effects names what an entry installs in place of another package. The repository itself is no source.
func (entry lockEntry) effects() []model.Effect {
	switch {
	case entry.actual == ".":
		return nil
	case entry.isAddress:
		return newSource(entry.actual, entry.line)
	}
	return []model.Effect{{Kind: model.NewSource, Subject: view.SafeName(entry.actual), Line: entry.line}}
}

func (e edit) lockEntries(c *tree.Content, root *syntax.Node) (all lockEntries, err error) {
	switch {
	case root == nil:
	case e.Name == "yarn.lock":
		root, err = c.Parse(syntax.YarnLock)
		if err != nil {
			return nil, err
		}
		for _, document := range view.Items(root) {
			if err := all.addYarn(document); err != nil {
				return nil, err
			}
		}
	case e.Format() == syntax.YAML:
		for _, document := range view.Items(root) {
			all.addPnpm(document)
		}
	case root.Get("lockfileVersion") != nil || e.Format() == syntax.JSON:
		all.addNpm(root)
	}
	return all, nil
}

// valuesAt returns the children of every key with a name, since readers differ on which of two they take.
func valuesAt(n *syntax.Node, keys ...string) (values []*syntax.Node) {
	for _, kid := range n.Kids {
		if slices.Contains(keys, kid.Key) {
			values = append(values, kid.Kids...)
		}
	}
	return values
}

// addPackage records an entry that names what it installs.
func (all *lockEntries) addPackage(name, wanted, actual string, line int) {
	*all = append(*all, lockEntry{install{name: name, wanted: wanted, actual: actual}, line})
}

// localProtocols take a package from the repository. Yarn's "exec:" runs a script there to make it.
var localProtocols = pattern.Values{"file:*", "link:*", "portal:*", "exec:*"}

// addLocal records an entry that comes from the repository. Its path is left out, as a folder may move.
func (all *lockEntries) addLocal(name string, line int) {
	*all = append(*all, lockEntry{install{name: name, wanted: name, actual: ".", isAddress: true}, line})
}

// addAddress records an entry that is taken from an address.
func (all *lockEntries) addAddress(name, wanted, address string, line int) {
	if localProtocols.Match(address) {
		all.addLocal(name, line)
		return
	}
	if actual, isArchive := packageAt(address); isArchive {
		all.addPackage(name, wanted, actual, line)
		return
	}
	for _, source := range sources(&syntax.Node{Text: address}) {
		if usualSources.Match(source) {
			all.addPackage(name, wanted, address, line)
		} else {
			*all = append(*all, lockEntry{install{name, wanted, source, true}, line})
		}
	}
}

// packageAt returns the package of a registry's archive, …/@scope/name/-/name-1.0.0.tgz. If the two names differ, it returns both.
func packageAt(address string) (name string, isArchive bool) {
	if end := strings.IndexAny(address, "?#"); end >= 0 {
		address = address[:end]
	}
	if plain, err := url.PathUnescape(address); err == nil {
		address = plain
	}
	if route, isGitHub := strings.CutPrefix(address, "https://npm.pkg.github.com/download/"); isGitHub {
		return path.Dir(path.Dir(route)), true // @scope/name/version/hash
	}
	folder, file, isArchive := strings.Cut(address, "/-/")
	if !isArchive || strings.HasPrefix(file, "archive/") { // GitLab serves a repository's archive there
		return "", false
	}
	name = lastName(folder)
	_, short, _ := strings.Cut(name, "/")
	isNamedAlike := strings.HasPrefix(file, cmp.Or(short, name)+"-") || strings.HasPrefix(file, name+"-")
	if !isNamedAlike || strings.Contains(file, "..") {
		name += " " + file
	}
	return name, true
}

// lastName returns the package at the end of a path, with its scope.
func lastName(route string) string {
	start := strings.LastIndexByte(route, '/') + 1
	scope := strings.LastIndexByte(route[:max(0, start-1)], '/') + 1
	if strings.HasPrefix(route[scope:], "@") {
		return route[scope:]
	}
	return route[start:]
}

// splitName splits "@scope/name@range".
func splitName(descriptor string) (name, rest string) {
	first := min(1, len(descriptor))
	name, rest, _ = strings.Cut(descriptor[first:], "@")
	return descriptor[:first] + name, rest
}

// aliasIn returns the package in "npm:name@range" or "npm:name", and "" for any other range.
func aliasIn(spec string) string {
	rest, isNpm := strings.CutPrefix(spec, "npm:")
	name, version := splitName(rest)
	startsLikeRange := strings.IndexAny(strings.TrimPrefix(name, "v"), "0123456789^~<>=*") == 0
	isRange := version == "" && (name == "latest" || name == "next" || startsLikeRange)
	if !isNpm || isRange {
		return ""
	}
	return name
}
