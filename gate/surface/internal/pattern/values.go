package pattern

import (
	"slices"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
)

// Values are patterns for a name or a setting's value, in lower case. In each, * is any text and a space is a space or a tab.
type Values []string

// Match reports whether text matches any of the patterns, without regard to case.
func (v Values) Match(text string) bool {
	text = fold.Lower(text)
	return slices.ContainsFunc(v, func(p string) bool { return Wild(p, text) })
}
