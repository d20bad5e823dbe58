package change

import (
	"cmp"
	"net/url"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// addNpm reads the lock files of npm and Bun, in which the dependent of an alias declares it.
func (all *lockEntries) addNpm(root *syntax.Node) {
	type alias struct{ name, actual string }
	declared := map[alias]bool{}
	for v := range root.Scalars() {
		if strings.HasPrefix(v.Text, "npm:") {
			declared[alias{v.Key, aliasIn(v.Text)}] = true
		}
	}
	wanted := func(name, actual string) string {
		if declared[alias{name, actual}] {
			return actual
		}
		return name
	}
	for _, entry := range valuesAt(root, "packages") {
		name := lastName(entry.Key)
		switch {
		case entry.Kind == syntax.List && len(entry.Kids) > 0:
			actual, _ := splitName(entry.Kids[0].Text)
			all.addBun(entry, name, wanted(name, actual))
		case strings.Contains(entry.Key, "node_modules/"):
			actual := cmp.Or(textOf(entry.Get("name")), aliasIn(textOf(entry.Get("version"))))
			all.addNpmEntry(entry, name, wanted(name, actual))
		}
	}
	all.addNpmTree(root)
}

// addNpmTree reads the nested entries of npm's first format, in which an alias is declared by its version.
func (all *lockEntries) addNpmTree(parent *syntax.Node) {
	for _, entry := range valuesAt(parent, "dependencies") {
		all.addNpmEntry(entry, entry.Key, cmp.Or(aliasIn(textOf(entry.Get("version"))), entry.Key))
		all.addNpmTree(entry)
	}
}

func (all *lockEntries) addNpmEntry(entry *syntax.Node, name, wanted string) {
	if textOf(entry.Get("link")) == "true" {
		all.addLocal(name, entry.Line)
		return
	}
	count := len(*all)
	for _, field := range entry.Kids {
		switch {
		case field.Key == "version" && aliasIn(field.Text) != "":
			all.addPackage(name, wanted, aliasIn(field.Text), field.Line)
		case field.Key == "resolved", field.Key == "version" && strings.Contains(field.Text, ":"):
			all.addAddress(name, wanted, field.Text, field.Line)
		}
	}
	// Without an address, npm asks the registry for the entry's name.
	if len(*all) == count {
		all.addPackage(name, wanted, cmp.Or(textOf(entry.Get("name")), name), entry.Line)
	}
}

// addBun reads ["name@version", "address", …].
func (all *lockEntries) addBun(entry *syntax.Node, name, wanted string) {
	actual, version := splitName(entry.Kids[0].Text)
	if strings.Contains(version, ":") {
		all.addAddress(name, wanted, version, entry.Line)
		return
	}
	all.addPackage(name, wanted, actual, entry.Line)
	if len(entry.Kids) > 1 && strings.Contains(entry.Kids[1].Text, "/-/") {
		all.addAddress(name, wanted, entry.Kids[1].Text, entry.Line)
	}
}

// addYarn reads entries whose heading lists what they stand for, as in `a@^1, "b@npm:a@^1"`.
func (all *lockEntries) addYarn(root *syntax.Node) error {
	work := 0
	for _, entry := range root.Kids {
		var fields []*syntax.Node
		for _, key := range []string{"resolved", "resolution", "name"} {
			if field := entry.Get(key); field != nil {
				fields = append(fields, field)
			}
		}
		for descriptor := range strings.SplitSeq(entry.Key, ",") {
			name, spec := splitName(strings.Trim(descriptor, ` "`))
			_, spec = withoutPatch(name, spec)
			wanted := cmp.Or(aliasIn(spec), name)
			for _, field := range fields {
				work += len(field.Text)
				if work > limit.Text {
					return limit.ErrExceeded
				}
				all.addYarnField(field, name, wanted)
			}
		}
	}
	return nil
}

func (all *lockEntries) addYarnField(field *syntax.Node, name, wanted string) {
	switch strings.ToLower(field.Key) {
	case "resolved":
		all.addAddress(name, wanted, field.Text, field.Line)
	case "name":
		if field.Text != name {
			all.addPackage(name, wanted, field.Text, field.Line)
		}
	default:
		actual, reference := withoutPatch(splitName(field.Text))
		if !strings.HasPrefix(reference, "npm:") {
			all.addAddress(name, wanted, reference, field.Line)
			return
		}
		version, parameters, _ := strings.Cut(reference, "::")
		all.addPackage(name, wanted, cmp.Or(aliasIn(version), actual), field.Line)
		values, _ := url.ParseQuery(parameters) // it returns those that it can read
		for _, address := range values["__archiveUrl"] {
			all.addAddress(name, wanted, address, field.Line)
		}
	}
}

// withoutPatch returns the package that "patch:name@npm%3A1.0.0#file" applies to, or else its arguments.
func withoutPatch(name, reference string) (string, string) {
	const mostPatches = 8
	for range mostPatches {
		source, isPatch := strings.CutPrefix(reference, "patch:")
		source, _, _ = strings.Cut(source, "#")
		source, err := url.PathUnescape(source)
		if !isPatch || err != nil {
			break
		}
		name, reference = splitName(source)
	}
	return name, reference
}

// pnpmSections are the keys that hold an entry for each project and package.
var pnpmSections = []string{"importers", "packages", "snapshots"}

func isOldPnpm(document *syntax.Node) bool {
	return strings.HasPrefix(textOf(document.Get("lockfileVersion")), "5")
}

// addPnpm reads each package's archive, and the package that each dependency is resolved to.
func (all *lockEntries) addPnpm(root *syntax.Node) {
	isOld := isOldPnpm(root)
	owners := append(valuesAt(root, pnpmSections...), root)
	for _, owner := range owners {
		for _, dependency := range valuesAt(owner, "dependencies", "devDependencies", "optionalDependencies") {
			all.addPnpmDependency(dependency, isOld)
		}
	}
	for _, entry := range valuesAt(root, "packages") {
		name, version := splitPnpmKey(entry.Key, isOld)
		if !isVersion(version) || !isPackageName(name) {
			continue // the key is the address, which its dependents show
		}
		if tarball := entry.Get("resolution", "tarball"); tarball != nil {
			all.addAddress(name, name, tarball.Text, tarball.Line)
		} else if repository := entry.Get("resolution", "repo"); repository != nil {
			all.addAddress(name, name, repository.Text, repository.Line)
		}
		all.addPackage(name, name, cmp.Or(textOf(entry.Get("name")), name), entry.Line)
	}
}

func (all *lockEntries) addPnpmDependency(n *syntax.Node, isOld bool) {
	name, resolved := n.Key, cmp.Or(n.Get("version"), n)
	reference, _, _ := strings.Cut(resolved.Text, "(")
	if isOld && isVersion(reference) {
		reference, _, _ = strings.Cut(reference, "_")
	}
	actual, version := splitPnpmKey(reference, isOld)
	switch {
	case isVersion(reference) && !strings.ContainsAny(reference, "@/"):
		all.addPackage(name, name, name, resolved.Line)
	case !isVersion(version) || !isPackageName(actual):
		all.addAddress(name, name, reference, resolved.Line)
	default:
		// Only a project's own dependencies show what was asked for.
		wanted, specifier := actual, textOf(n.Get("specifier"))
		if specifier != "" && !strings.HasPrefix(specifier, "catalog:") {
			wanted = cmp.Or(aliasIn(specifier), name)
		}
		all.addPackage(name, wanted, actual, resolved.Line)
	}
}

// splitPnpmKey splits "name@1.0.0", "/name@1.0.0" or, in the old format, "/name/1.0.0".
func splitPnpmKey(key string, isOld bool) (name, version string) {
	key = strings.TrimPrefix(key, "/")
	if i := strings.LastIndexByte(key, '/'); isOld && i >= 0 {
		return key[:i], key[i+1:]
	}
	return splitName(key)
}

func isVersion(text string) bool { return strings.IndexAny(text, "0123456789") == 0 }

func isPackageName(text string) bool { return lastName(text) == text && !strings.Contains(text, ":") }
