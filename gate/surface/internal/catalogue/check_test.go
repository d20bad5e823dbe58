package catalogue

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
)

// check returns what is wrong with a row.
func check(r *Rule) error {
	hasPrograms, hasDocuments := r.FileKinds()
	listsKeys := r.Kind == ListedKeys || r.Kind == GuessedKeys || r.Kind == Generated
	hasAlarms := r.Switches != nil || r.Grants != nil || r.Trailers != nil
	readsKeys := r.Kind == EveryKey || listsKeys || r.Keys != nil || r.Runs != nil || hasAlarms
	narrowsGlobs := r.IsFallback || r.Projects.Holding != nil || r.DependsOnContent()
	hasAnyExtension := slices.ContainsFunc(pattern.Expand(r.Globs), func(g string) bool { return strings.HasSuffix(g, "*") })
	mayHaveKeys := hasDocuments || r.Globs == nil || hasAnyExtension
	faults := []fault{
		{r.ID == "" || r.Category == "" || r.Tier == 0 || r.Trigger == "", "needs an ID, a Category, a Tier and a Trigger"},
		{!strings.HasSuffix(r.Summary, "."), "needs a Summary, as a sentence"},
		{r.Kind == 0, "needs a Kind"},
		{(r.Globs == nil) == (r.Scope == ""), "needs either Globs or a Scope"},
		{r.Kind == Raised && (r.Globs != nil || readsKeys), "is Raised, so its Globs, Keys and Runs would do nothing"},
		{listsKeys && r.Keys == nil, "needs Keys, or the Kind EveryKey"},
		{!listsKeys && r.Kind != WholeFile && r.Keys != nil, "has Keys, which its Kind ignores"},
		{r.Kind == MarkedLines && (r.Marks == nil || readsKeys), "has the Kind MarkedLines, so it needs Marks and can't read keys"},
		{r.Kind.IsToolMade() && r.Runs != nil, "is written by a tool, so its Runs would do nothing"},
		{r.Kind.IsToolMade() && r.Text.IsSet != (r.HandWrittenIn != nil), "is written by a tool, so its Text needs HandWrittenIn, and the reverse"},
		{r.HandWrittenIn != nil && r.Kind != Vendored, "has HandWrittenIn, which its Kind ignores"},
		{readsKeys && !r.Syntax.IsSet, "reads keys, so it needs a Syntax"},
		{readsKeys && !mayHaveKeys, "reads keys, but its Syntax gives none of its files a format"},
		{hasPrograms && !r.Kind.IsToolMade() && !r.Text.IsSet, "has files without keys, so it needs a Text"},
		{r.Tasks.Keys != nil && r.Runs == nil, "has Tasks, but no Runs to say what they run"},
		{narrowsGlobs && r.Globs == nil, "says when its Globs apply, but has none"},
		{(r.Projects.Root != LikeOthers || r.Projects.Lacking != nil) && r.Projects.Holding == nil, "has Projects without Holding"},
		{slices.ContainsFunc(slices.Concat(r.Projects.Holding, r.Projects.Lacking), isMalformedGlob), "has a malformed path in Projects"},
		{r.HasSteps && r.Cosmetics == nil, "has steps, so it needs Cosmetics"},
		{r.ReadAnyway != nil && r.Kind != Vendored, "has ReadAnyway, which its Kind ignores"},
		{r.Kind == GuessedKeys && r.Signs != nil, "has Signs, which its Kind ignores"},
		{!areLowerCase(r.Manifests, r.Homes, r.Displaces, r.Bumps, r.ReadAnyway, r.HandWrittenIn, r.Projects.Holding, r.Projects.Lacking),
			"has Names or Values that aren't in lower case"},
	}
	for i, k := range r.Keys {
		isMalformed := k.Compare == 0 || k.Paths == nil || !isValidCondition(k.When)
		faults = append(faults, fault{isMalformed, fmt.Sprintf("needs Changed(…) or the like in Keys[%d]", i)})
	}
	for i, s := range r.Switches {
		isMalformed := !exists(s.Alarm) || s.Paths == nil || !isValidCondition(s.When)
		faults = append(faults, fault{isMalformed, fmt.Sprintf("needs Raises(…) in Switches[%d]", i)})
	}
	for i, m := range r.Marks {
		isMalformed := m.Name == "" || m.Text == "" || !areLowerCase(m.Until)
		faults = append(faults, fault{isMalformed, fmt.Sprintf("needs a Name and a Text in Marks[%d]", i)})
	}
	for i, run := range r.Runs {
		text := fmt.Sprintf("needs Shell(…), File(…) or the like, with what fits it, in Runs[%d]", i)
		faults = append(faults, fault{!isValidRun(run), text})
	}
	var errs []error
	for _, f := range faults {
		if f.found {
			errs = append(errs, fmt.Errorf("the rule %q %s", r.ID, f.text))
		}
	}
	return errors.Join(errs...)
}

type fault struct {
	found bool
	text  string
}

func isMalformedGlob(glob string) bool {
	_, err := path.Match(glob, "")
	return err != nil
}

func isValidRun(r Run) bool {
	isCommand := r.Form == ShellForm || r.Form == ArgvForm
	isComplete := r.Form != 0 && r.From != 0 && r.Paths != nil && (r.Form != CodeForm || r.Lang != code.Unknown)
	namesRule := r.Rule == "" || r.Form == IncludeForm && exists(r.Rule)
	return isComplete && namesRule && isValidCondition(r.When) && (r.Prefix == "" || isCommand) && (r.From != InRoot || !isCommand)
}

func isValidCondition(c Condition) bool {
	return areLowerCase(c.Is, c.Not) && (!c.EachWord || c.Not != nil)
}

// areLowerCase reports whether patterns can match, as texts are folded before they are compared.
func areLowerCase(lists ...[]string) bool {
	return !slices.ContainsFunc(slices.Concat(lists...), func(p string) bool { return p != fold.Lower(p) })
}

func TestMalformedRowsAreRefused(t *testing.T) {
	for want, spoil := range map[string]func(*Rule){
		"needs a Kind":           func(r *Rule) { r.Kind = 0 },
		"a Tier":                 func(r *Rule) { r.Tier = 0 },
		"needs Keys":             func(r *Rule) { r.Keys = nil },
		"which its Kind ignores": func(r *Rule) { r.Kind = EveryKey },
		"needs a Syntax":         func(r *Rule) { r.Syntax = Syntax{} },
		"none of its files":      func(r *Rule) { r.Globs, r.Text = Globs{".acmerc"}, Detected },
		"needs a Text":           func(r *Rule) { r.Globs = append(r.Globs, "acme.config.js") },
		"in Keys[0]":             func(r *Rule) { r.Keys = []Key{{Paths: KeyPaths{"hooks"}}} },
		"in Runs[0]":             func(r *Rule) { r.Runs = []Run{{Paths: KeyPaths{"hooks"}}} },
		"in Runs[1]":             func(r *Rule) { r.Runs = append(r.Runs, Include("extends").As("no-such-rule")) },
		"aren't in lower case":   func(r *Rule) { r.Homes = Names{"Acme.toml"} },
		"but has none":           func(r *Rule) { r.Globs, r.IsFallback = nil, true },
		"without Holding":        func(r *Rule) { r.Projects.Root = Included },
		"path in Projects":       func(r *Rule) { r.Projects.Holding = []string{"[acme"} },
		"has Signs":              func(r *Rule) { r.Kind, r.Signs = GuessedKeys, []string{"acme"} },
		"is written by a tool":   func(r *Rule) { r.Kind = Generated },
		"has HandWrittenIn":      func(r *Rule) { r.HandWrittenIn = Names{"tools"} },
	} {
		r := Rule{
			ID: "acme", Category: Editors, Tier: model.High, Trigger: model.Install, Summary: "Acme runs these.", Globs: Globs{"acme.toml"},
			Kind: ListedKeys, Syntax: ByExtension, Keys: []Key{Changed("hooks")}, Runs: []Run{Shell("hooks")},
		}
		if err := check(&r); err != nil {
			t.Fatal(err)
		}
		spoil(&r)
		if err := check(&r); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), `"acme"`) {
			t.Errorf("want an error that names the rule and says %q, got %v", want, err)
		}
	}
}
