package catalogue

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
)

func exists(id model.RuleID) bool { return Lookup(id) != nil }

func matches(r *Rule, path string) bool { return Paths().Match(path, fold.Path(path)).Has(r) }

func TestEachRuleIsWellFormed(t *testing.T) {
	for _, r := range Rules() {
		if err := check(r); err != nil {
			t.Error(err)
		}
		if Lookup(r.ID) != r || !slices.Contains(Categories, r.Category) {
			t.Errorf("the rule %q is there twice, or its category isn't listed", r.ID)
		}
	}
}

// The index must find what trying every glob would.
func TestIndexAgreesWithDoublestar(t *testing.T) {
	anyOf := func(globs []string, path string) bool {
		return slices.ContainsFunc(globs, func(glob string) bool {
			glob, rooted := strings.CutPrefix(glob, "/")
			if !rooted {
				glob = "**/" + glob
			}
			// A file is not below itself.
			return doublestar.MatchUnvalidated(strings.Replace(glob+"\x00", "/**\x00", "/**/*\x00", 1), path+"\x00")
		})
	}
	var paths []string
	for _, r := range Rules() {
		for _, glob := range pattern.Expand(r.Globs) {
			path := strings.NewReplacer("**", "a/b", "*", "c").Replace(strings.TrimPrefix(glob, "/"))
			paths = append(paths, path, "d/"+path)
		}
	}
	for _, r := range Rules() {
		globs, except := pattern.Expand(r.Globs), pattern.Expand(r.Except)
		for _, path := range paths {
			if want := anyOf(globs, path) && !anyOf(except, path); matches(r, path) != want {
				t.Errorf("%s on %s should be %t", r.ID, path, want)
			}
		}
	}
}

// A pattern that needs taking apart to be read should be a list.
func TestPatternsAreReadable(t *testing.T) {
	const mostAlternatives, longest = 6, 60
	nested := regexp.MustCompile(`\{[^}]*\{`)
	for _, r := range Rules() {
		all := append(KeyPaths{}, r.Ignore...)
		for _, glob := range slices.Concat(r.Globs, r.Except) {
			all = append(all, pattern.KeyPath(glob))
		}
		for _, key := range r.Keys {
			all = append(all, key.Paths...)
		}
		for _, run := range r.Runs {
			all = append(all, run.Paths...)
		}
		for _, s := range r.Switches {
			all = append(all, s.Paths...)
		}
		for _, p := range all {
			isLong := len(p) > longest && strings.Contains(string(p), "{")
			if isLong || nested.MatchString(string(p)) || len(pattern.Expand(KeyPaths{p})) > mostAlternatives {
				t.Errorf("%s: write %q as a list", r.ID, p)
			}
		}
	}
}
