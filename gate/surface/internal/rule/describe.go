package rule

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// Describe says which changes to the rule's files count, in a sentence.
func (r *Rule) Describe() string {
	if r.Scope != "" {
		return r.Scope
	}
	hasPrograms, hasDocuments := r.FileKinds()
	var parts []string
	switch {
	case r.Kind.CountsAnyChange() || hasPrograms && !hasDocuments:
		parts = append(parts, "any change")
	case hasPrograms:
		parts = append(parts, "any change to a file that isn't a settings file")
	}
	if r.Displaces != nil {
		parts = append(parts, "adding or deleting the file where it takes precedence over "+Quote(r.Displaces))
	}
	if r.Kind == EveryKey && hasDocuments {
		parts = append(parts, "any key")
	}
	for _, key := range r.Keys {
		if key.Compare != NoChange {
			parts = append(parts, r.describeKey(key))
		}
	}
	for i, mark := range r.Marks {
		if i == 0 || r.Marks[i-1].Name != mark.Name {
			parts = append(parts, "a new or changed "+mark.Name+r.tierNote(mark.Tier))
		}
	}
	counts := []string{"What counts: " + strings.Join(parts, "; ") + "."}
	if r.Ignore != nil || r.Cosmetics != nil {
		counts = append(counts, "Cosmetic and descriptive keys don't count.")
	}
	if r.Bumps != nil {
		counts = append(counts, "A version bump doesn't count.")
	}
	return strings.Join(slices.Concat(r.conditions(), counts, r.alarms()), " ")
}

// conditions says when the rule applies to a file that its globs match.
func (r *Rule) conditions() (sentences []string) {
	if r.IsFallback {
		sentences = append(sentences, "Applies only to a path that no other rule knows.")
	}
	switch holding := Quote(r.Projects.Holding); {
	case r.Projects.Root == Excluded:
		sentences = append(sentences, "The paths start from a folder below the root that holds "+holding+".")
	case r.Projects.Root == Included:
		sentences = append(sentences, "The paths start from the root or from a folder that holds "+holding+".")
	case holding != "":
		sentences = append(sentences, "The paths start from a folder that holds "+holding+".")
	}
	if r.Projects.Lacking != nil {
		sentences = append(sentences, "A folder that already held "+Quote(r.Projects.Lacking)+" is left out.")
	}
	if r.Signs != nil {
		sentences = append(sentences, "Applies only if the file, before or after the change, has "+Quote(r.Signs)+".")
	}
	if r.Kind == GuessedKeys {
		sentences = append(sentences, "A file with none of these keys isn't sensitive.")
	}
	return sentences
}

// alarms describes the alarms that no Switch can state.
func (r *Rule) alarms() (sentences []string) {
	if r.Grants != nil {
		sentences = append(sentences, "Allowing every shell command in "+Quote(r.Grants)+" is an alarm.")
	}
	if r.Trailers != nil {
		sentences = append(sentences, "A text in "+Quote(r.Trailers)+" is an alarm unless this gate recognises it as an agent's.")
	}
	return sentences
}

// FileKinds reports whether the globs name files without keys, and files with them.
func (r *Rule) FileKinds() (hasPrograms, hasDocuments bool) {
	for _, glob := range pattern.Expand(r.Globs) {
		isAny := strings.HasSuffix(glob, "*") && r.Syntax.Format == syntax.None // it matches files of any extension
		hasKeys := r.Syntax.Of(glob) != syntax.None
		hasPrograms = hasPrograms || !hasKeys && r.ModeOf(glob) != ByMarks || isAny && r.Marks == nil
		hasDocuments = hasDocuments || hasKeys || isAny && r.Keys != nil
	}
	return hasPrograms, hasDocuments
}

func (r *Rule) describeKey(k Key) string {
	what := Quote(k.Paths)
	switch {
	case what == "`*`" && len(r.Keys) == 1:
		what = "any key"
	case what == "`*`":
		what = "any other key"
	case what == "`.`":
		what = "any entry"
	}
	switch k.Compare {
	case Gain:
		what = "adding " + what
	case Loss:
		what = "removing " + what
	case NewDependency:
		what = "a new dependency or source in " + what
		if k.SparesOwnCrates {
			what += ", except the workspace's own crates"
		}
	case NewDownloadSource:
		what = "a new host or repository to download from"
	case NewInstallScript:
		what = "a package's first " + what
	case NewParent:
		what = "a new " + what + ", unless it is in the repository and brings nothing new that counts"
	case NewMember:
		return "adding an existing package with an install script to " + what
	case UsedByScript:
		what = "a value in " + what + " that a script uses"
	}
	switch {
	case k.When.Is != nil:
		what += " that matches " + Quote(k.When.Is)
	case k.When.EachWord:
		what += ", except harmless options"
	case k.When.Not != nil:
		what += " other than " + Quote(k.When.Not)
	case k.When.Key != "":
		what += " that is a plain value"
	}
	if k.Compare == BeyondVersion {
		what += ", except a version bump"
	}
	return what + r.tierNote(k.Tier)
}

func (r *Rule) tierNote(tier model.Tier) string {
	if tier == 0 || tier == r.Tier {
		return ""
	}
	return " (" + tier.String() + ")"
}

// Quote lists patterns as Markdown code.
func Quote[P ~string](patterns []P) string {
	quoted := make([]string, len(patterns))
	for i, p := range patterns {
		quoted[i] = "`" + string(p) + "`"
		if strings.Contains(string(p), "`") {
			quoted[i] = "`` " + string(p) + " ``"
		} else if p == "" {
			quoted[i] = "an empty text"
		}
	}
	return strings.Join(quoted, ", ")
}
