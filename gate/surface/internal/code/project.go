package code

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"unique"
)

// This file reads the commands that build or run a project of Cargo or .NET.

// Selection is the part of a Cargo workspace that a command picks. Each name may be empty, and has * for an unknown part.
type Selection struct{ Member, Binary, Example string }

// projectOption records an option that picks a project or a part of one, and reports whether it is one.
func (c *invocation) projectOption(name string, value text) bool {
	switch {
	case slices.Contains(c.Options.Project, name):
		c.file = value
	case slices.Contains(c.Options.Member, name):
		c.selection.Member, _, _ = strings.Cut(value.String(), "@")
	case slices.Contains(c.Options.Binary, name):
		c.selection.Binary = value.String()
	case slices.Contains(c.Options.Example, name):
		c.selection.Example = value.String()
	default:
		return false
	}
	return true
}

// finishProject records the project that a command runs, or builds for a later command to run.
func (r *Reader) finishProject(c *invocation) {
	if !c.has(RunsProject) && !c.has(BuildsProject) {
		return
	}
	file := cmp.Or(c.file, literal(c.Project))
	if c.Lang == DotNet && file.isEmpty() && c.operands != nil {
		first := c.operands[0]
		if c.has(BuildsProject) || isDotNetProgram(first) || strings.HasSuffix(first.String(), "proj") {
			file = first
		}
	}
	ref := Ref{Kind: Project, Lang: c.Lang, Path: Path{withSlashes(file)}}
	if c.selection != (Selection{}) {
		ref.selection = unique.Make(c.selection)
	}
	if c.has(RunsProject) {
		r.Add(ref)
		return
	}
	ref.CopiedTo = Path{builtProgram(ref)}
	if ref.CopiedTo.Name() != "" {
		r.Add(ref)
	}
}

// builtProgram returns the usual name of the program that a project gives.
func builtProgram(project Ref) text {
	name := project.Path.text.apply(func(s string) string { return path.Base(strings.TrimSuffix(s, "Cargo.toml")) })
	if project.Lang == DotNet {
		return name.apply(func(s string) string { return strings.TrimSuffix(strings.TrimSuffix(s, ".csproj"), ".fsproj") + ".dll" })
	}
	picked := project.Selection()
	return cmp.Or(literal(cmp.Or(picked.Example, picked.Binary, picked.Member)), name)
}

// subcommand records a word that the program's own settings may give a meaning.
func (r *Reader) subcommand(lang Lang, name text, args []text) {
	switch {
	case lang == DotNet && path.Ext(name.String()) == ".dll":
		r.add(File, Opaque, name)
	case lang == DotNet && isDotNetProgram(name):
		r.add(Project, lang, name)
	case lang != DotNet && !name.has(unknown):
		r.Add(Ref{Kind: Alias, Lang: lang, Task: join(prepend(name, args), " ").String()})
	}
}
