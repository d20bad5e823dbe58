package surface

import (
	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
)

// Rule describes one kind of sensitive file.
type Rule struct {
	ID       RuleID
	Category string
	Tier     Tier
	Trigger  Trigger
	// Summary is one plain sentence on what runs the file.
	Summary string
	// Globs match at any depth unless they start with "/".
	Globs []string
	// Scope says which changes to such a file count, in a sentence.
	Scope string
}

// Rules returns every rule that a finding can name, grouped by category.
func Rules() (rules []Rule) {
	for _, r := range catalogue.Rules() {
		rules = append(rules, ruleOf(r))
	}
	return rules
}

// Lookup returns the rule with the given id.
func Lookup(id RuleID) (Rule, bool) {
	r := catalogue.Lookup(model.RuleID(id))
	if r == nil {
		return Rule{}, false
	}
	return ruleOf(r), true
}

// Match returns the rules that watch path. It leaves out those that need another file beside it, such as a plugin's manifest.
func Match(path string) (rules []Rule) {
	holdsNothing := func(*rule.Rule, string) bool { return false }
	for _, hit := range catalogue.Paths().Applying(path, fold.Path(path), holdsNothing) {
		rules = append(rules, ruleOf(hit.Rule))
	}
	return rules
}

// Digest identifies the rule tables, as "sha256:<hex>".
func Digest() string { return "sha256:" + catalogue.Digest() }

// Preload builds the tables that Compare, Scan and Digest would build on their first call. It saves time only when it
// runs beside other work.
func Preload() {
	catalogue.Paths()
	catalogue.Conduct()
	catalogue.Digest()
}
