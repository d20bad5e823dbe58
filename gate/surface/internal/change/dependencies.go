package change

import (
	"cmp"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/source"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// dependency is a package, and where it comes from if that isn't the usual registry.
type dependency struct {
	name, source string
}

// sourceKeys say, in a dependency's table, where it comes from.
var sourceKeys = pattern.Values{
	"git", "hg", "svn", "bzr", "flake", "url", "*_url", "path", "*_path", "*-path", "file", "registry", "registry-index",
	"source", "index", "channel", "package", "branch", "rev", "tag", "ref", "systempath", "*_args",
}

func compareDependencies(base model.Finding, g *group) (found []model.Finding) {
	names, known := map[string]bool{}, map[dependency]bool{}
	for _, n := range g.before {
		for _, d := range dependencies(n) {
			names[d.name], known[d] = true, true
		}
	}
	for _, n := range g.after {
		for _, d := range dependencies(n) {
			if known[d] {
				continue
			}
			f := view.About(base, n, view.NameDepth+2)
			f.Line, f.Detail = n.Line, f.Key
			if name := view.SafeKey(d.name); n.Key != d.name && name != "" {
				f.Detail += " " + name
			}
			switch {
			case d.source == "" && names[d.name]:
				f.Detail += " now comes from the usual registry"
			case d.source == "":
				f.Detail += " added"
			case names[d.name]:
				f.Detail += " now comes from another source"
			default:
				f.Detail += " added from a repository, path, address or other registry"
			}
			if d.source != "" {
				f.Tier = max(f.Tier, model.High)
			}
			found = append(found, f)
		}
	}
	return found
}

// listKeys hold requirements as text, in formats that repeat the key or put one on each line.
var listKeys = pattern.Values{"require", "requires", "deps", "*_require", "*_requires"}

// dependencies reads an entry among a manifest's dependencies, in whichever form it is written.
func dependencies(n *syntax.Node) []dependency {
	// An item of a list is a requirement. In mise's tools.NAME it is one of several versions.
	isRequirement := n.Parent.Kind == syntax.List && (n.Parent.Parent == nil || n.Parent.Parent.Key != "tools")
	switch {
	case n.Kind == syntax.List && len(n.Kids) == 0:
		return nil
	case !n.Scalar():
		return []dependency{tableDependency(n)}
	case isRequirement, isRequirementList(n):
		return requirements(n)
	}
	d := dependency{cmp.Or(n.Key, n.Parent.Key), specSource(n.Text)}
	if d.source == "npm:"+d.name || d.source == "jsr:"+d.name || isComposerBranch(n) {
		d.source = ""
	}
	return []dependency{d}
}

// tableDependency reads a dependency that has fields, such as {git = "…", rev = "…"}.
func tableDependency(n *syntax.Node) dependency {
	name := cmp.Or(n.Key, n.Parent.Key)
	if id := slices.Concat(n.Get("groupId").Texts(), n.Get("artifactId").Texts(), n.Get("@Include").Texts()); id != nil {
		name = strings.Join(id, ":")
	}
	var sources []string
	for v := range n.Scalars() {
		if sourceKeys.Match(v.Key) || isTemplate(v.Text) || v.Key == "version" && specSource(v.Text) != "" {
			sources = append(sources, v.Key+"="+v.Text)
		}
	}
	slices.Sort(sources)
	return dependency{name, strings.Join(sources, "\x00")}
}

// requirements reads a text that has one on each line.
func requirements(n *syntax.Node) (all []dependency) {
	for line := range strings.Lines(n.Text) {
		if n.Key == "deps" {
			line = withoutToxCondition(line)
		}
		line = strings.TrimSpace(line)
		if line != "" {
			all = append(all, requirement(line))
		}
	}
	return all
}

// withoutToxCondition returns "pytest" for "py312: pytest".
func withoutToxCondition(line string) string {
	condition, rest, hasColon := strings.Cut(line, ": ")
	if hasColon && !strings.ContainsAny(condition, `/\@;=`) && !strings.HasPrefix(condition, "-") {
		return rest
	}
	return line
}

// isComposerBranch tells a branch such as "dev-fix/a" from what npm would take for a GitHub repository.
func isComposerBranch(n *syntax.Node) bool {
	return strings.HasPrefix(n.Text, "dev-") && !strings.Contains(n.Text, "#") && (pattern.Values{"require", "require-dev"}).Match(n.Parent.Key)
}

// isRequirementList tells a key that lists requirements from a package that merely has such a name.
func isRequirementList(n *syntax.Node) bool {
	parent := n.Parent.Key
	return listKeys.Match(n.Key) && (parent == "" || (pattern.Values{"options", "tox", "testenv*", "env_*base"}).Match(parent)) ||
		strings.HasSuffix(parent, "extras_require")
}

// requirement reads "name[extra] >= 1", "name @ address", a bare address, or "module/path v1.2.3".
func requirement(line string) dependency {
	if module, version, _ := strings.Cut(line, " "); isGoVersion(version) && !strings.ContainsAny(line, ":@;") {
		// A new major version of a Go module has a new path but the same owner.
		if i := strings.LastIndex(module, "/v"); i > 0 && strings.Trim(module[i+2:], "0123456789") == "" {
			module = module[:i]
		}
		return dependency{name: module}
	}
	end := strings.IndexFunc(line+" ", func(r rune) bool { return strings.ContainsRune(" <>=!~;[(@:/\\,", r) })
	d := dependency{name: source.PythonName(line[:end])}
	spec, _, _ := strings.Cut(line, ";")
	name, version, _ := strings.Cut(spec, "@")
	isLocation := strings.ContainsAny(name, `/:\`) || strings.HasPrefix(name, ".") || isArchive(strings.TrimSpace(name))
	isOption := strings.HasPrefix(name, "-")
	if !isLocation && !isOption && specSource(version) == "" {
		return d
	}
	d.source = line
	isNamed := strings.HasPrefix(strings.TrimLeft(line[end:], " "), "@")
	if !isNamed {
		d.name = ""
	}
	return d
}

func isGoVersion(text string) bool {
	number, hasPrefix := strings.CutPrefix(text, "v")
	return hasPrefix && isVersion(number) && !strings.ContainsAny(text, `/\`) && !isArchive(text)
}

// specSource returns the source in a version field, or "" for a version from the usual registry.
func specSource(spec string) string {
	spec = strings.TrimSpace(spec)
	switch scheme, rest, _ := strings.Cut(spec, ":"); {
	case (scheme == "catalog" || scheme == "workspace") && !strings.ContainsAny(rest, "/@"):
		return ""
	case scheme == "npm" || scheme == "jsr":
		if i := strings.LastIndexByte(rest, '@'); i > 0 && isAliasVersion(rest[i+1:]) {
			rest = rest[:i]
		}
		return scheme + ":" + rest
	case strings.ContainsAny(spec, `:/\#`), strings.HasPrefix(spec, "."), isArchive(spec), isTemplate(spec):
		return spec
	}
	return ""
}

// isAliasVersion tells a version, which Deno may follow with a module's path, from a source such as "owner/name".
func isAliasVersion(text string) bool {
	version, _, hasPath := strings.Cut(text, "/")
	return !strings.Contains(text, ":") && !strings.HasPrefix(text, ".") && !isArchive(text) && (!hasPath || strings.ContainsAny(version, ".^~"))
}

// isTemplate reports whether a tool may run a command to yield the value.
func isTemplate(text string) bool {
	return strings.Contains(text, "{{") || strings.Contains(text, "{%")
}

func isArchive(name string) bool {
	return (pattern.Values{"*.tgz", "*.tar", "*.tar.gz", "*.tar.bz2", "*.tar.xz", "*.zip", "*.whl"}).Match(name)
}
