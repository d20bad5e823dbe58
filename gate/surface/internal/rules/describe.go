package rules

import (
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// Describe says which changes to the rule's files count, in a sentence.
func (r *Rule) Describe() string {
	if r.Scope != "" {
		return r.Scope
	}
	program, data := r.kinds()
	var parts []string
	switch {
	case r.Whole || program && !data:
		parts = append(parts, "any change")
	case program:
		parts = append(parts, "any change to a file without keys")
	}
	if r.Displaces != "" {
		parts = append(parts, "adding or deleting the file where it displaces "+quoted(r.Displaces))
	}
	if r.Keys == nil && data && !r.Whole {
		parts = append(parts, "any key")
	}
	for _, key := range r.Keys {
		if key.Compare != Never {
			parts = append(parts, key.describe(r))
		}
	}
	for i, mark := range r.Marks {
		if i == 0 || r.Marks[i-1].Name != mark.Name {
			parts = append(parts, "a new or changed "+mark.Name+tierNote(mark.Tier, r))
		}
	}
	sentence := strings.Join(parts, "; ")
	if r.Ignore != "" {
		sentence += ", cosmetic and descriptive keys aside"
	}
	if r.Bumps != "" {
		sentence += ", a declared version number aside"
	}
	return "What counts: " + sentence + "."
}

// kinds reports whether the globs name files without keys, and files with them.
func (r *Rule) kinds() (program, data bool) {
	for _, glob := range r.Globs.Expand() {
		open := strings.HasSuffix(glob, "*") && r.Format == syntax.None
		keyed := r.FormatOf(glob) != syntax.None
		program, data = program || !keyed && !r.MarksOnly(glob) || open && r.Marks == nil, data || keyed || open && r.Keys != nil
	}
	return program, data
}

func (k Key) describe(r *Rule) string {
	what := quoted(k.Path)
	switch k.Path {
	case "*":
		what = "any other key"
		if len(r.Keys) == 1 {
			what = "any key"
		}
	case ".":
		what = "any entry"
	}
	switch k.Compare {
	case Gain:
		what = "adding " + what
	case Loss:
		what = "removing " + what
	case Unversioned:
		what += " beyond a version number"
	case Dependencies:
		what = "a new dependency or source in " + what
	case Sources:
		what = "a new host or repository to download from"
	}
	switch {
	case k.When.Is != "":
		what += " that matches " + quoted(k.When.Is)
	case k.When.Words:
		what += " beyond harmless options"
	case k.When.Not != "":
		what += " other than " + quoted(k.When.Not)
	case k.When.Key != "":
		what += " that is a plain value"
	}
	return what + tierNote(k.Tier, r)
}

func tierNote(tier Tier, r *Rule) string {
	if tier == Quiet || tier == r.Tier {
		return ""
	}
	return " (" + tier.String() + ")"
}

func quoted(list pattern.List) string {
	fields := list.Fields()
	for i, field := range fields {
		if fields[i] = "`" + field + "`"; strings.Contains(field, "`") {
			fields[i] = "`` " + field + " ``"
		}
	}
	return strings.Join(fields, ", ")
}
