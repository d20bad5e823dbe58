package alarm

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// grantsIn finds the settings that let an agent run every shell command without asking.
func grantsIn(v view.View, root *syntax.Node) (seen []sighting) {
	names := map[string]bool{}
	for _, value := range valuesAt(root, v.Rule.Grants) {
		if !listsEveryCommand(value.Text) && !allowsEveryCommand(value) {
			continue
		}
		// A second spelling in the same list allows nothing more.
		name := view.KeyName(value, view.NameDepth)
		if !names[name] {
			names[name] = true
			found := catalogue.Raise(catalogue.SafeguardOff, value.Line, name+" allows every shell command")
			seen = append(seen, sighting{view.About(found, value, view.NameDepth), name})
		}
	}
	return seen
}

// listsEveryCommand reports whether a setting's value is a shell tool with no limit, or every tool.
func listsEveryCommand(value string) bool {
	tool, limit, _ := strings.Cut(strings.TrimSpace(value), "(")
	return isUnlimitedShell(tool, strings.TrimSuffix(limit, ")"))
}

func isUnlimitedShell(tool, commands string) bool {
	return (catalogue.ShellTools.Match(tool) || isAnything(tool)) && (commands == "" || isAnything(commands))
}

// isAnything reports whether a pattern matches every name or command, as *, :* and .* do.
func isAnything(pattern string) bool {
	return strings.Contains(pattern, "*") && strings.Trim(pattern, "*:. ") == ""
}

// allowsEveryCommand reads a table of tools, as in {"bash": "allow"}, {"bash": {"*": "allow"}} and {"*": "allow"}.
func allowsEveryCommand(value *syntax.Node) bool {
	if !strings.EqualFold(value.Text, "allow") {
		return false
	}
	tool := value
	if isAnything(value.Key) && isUnlimitedShell(value.Parent.Key, "") {
		tool = value.Parent
	}
	if !isAnything(tool.Key) {
		return catalogue.ShellTools.Match(tool.Key)
	}
	// The last entry that matches decides, and a wildcard among another tool's entries is about that tool.
	later := tool.Parent.Kids[slices.Index(tool.Parent.Kids, tool)+1:]
	return strings.EqualFold(tool.Parent.Key, "permission") && !slices.ContainsFunc(later, decidesEveryCommand)
}

// decidesEveryCommand reports whether an entry in a table of tools has an answer for any shell command.
func decidesEveryCommand(entry *syntax.Node) bool {
	hasWildcard := slices.ContainsFunc(entry.Kids, func(n *syntax.Node) bool { return isAnything(n.Key) })
	return catalogue.ShellTools.Match(entry.Key) && (entry.Scalar() || hasWildcard)
}

// grant is a tool in a list, with the commands that it is limited to, as in Bash(npm test).
var grant = lazyregexp.New(`([^\s,"'\\\[\]()]+)(?:\(([^)]*)\)?)?`)

// grantOption is a command-line option with its list of tools, which ends at the next option or command.
var grantOption = lazyregexp.New(`(--allow(?:ed)?-?tools?)[= ]+((?:\([^)]*\)|[^-;|&(]|\b-)*)`)

// withPlainGrants rewrites each such option in a lower-case line: as OPTION=bash if it allows every shell command, and
// otherwise as OPTION=some.
func withPlainGrants(line string) string {
	if !strings.Contains(line, "--allow") {
		return line
	}
	return grantOption.ReplaceAllStringFunc(line, func(option string) string {
		parts := grantOption.FindStringSubmatch(option)
		name, list := parts[1], parts[2]
		for _, listed := range grant.FindAllStringSubmatch(list, -1) {
			tool, commands := listed[1], listed[2]
			if isUnlimitedShell(tool, commands) {
				return name + "=bash "
			}
		}
		return name + "=some "
	})
}
