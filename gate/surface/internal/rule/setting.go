package rule

import (
	"slices"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
)

// Setting says what some keys mean, so that a change to them has an effect. It doesn't decide whether the change counts.
type Setting struct {
	In    Files
	Paths KeyPaths
	Means Meaning
	When  Condition
	// Modes are the values that widen a permission, the widest last.
	Modes Values
}

// Files are those of some rules, and of every rule in some categories.
type Files struct {
	Rules      []model.RuleID
	Categories []Category
}

// Include reports whether a rule's files are among them.
func (f Files) Include(r *Rule) bool {
	return slices.Contains(f.Rules, r.ID) || slices.Contains(f.Categories, r.Category)
}

// Meaning is what a key holds. Where that is names, they are its value, the items of its list, or the keys of its table that
// aren't switched off.
type Meaning uint8

// The meanings.
const (
	Actions Meaning = iota + 1 // references such as owner/name@v1
	Images                     // container images
)

// Hold says what some keys of the files hold.
func (f Files) Hold(meaning Meaning, paths ...pattern.KeyPath) Setting {
	return Setting{In: f, Paths: paths, Means: meaning}
}

// If applies the meaning only to the values for which a condition holds.
func (s Setting) If(when Condition) Setting {
	s.When = when
	return s
}
