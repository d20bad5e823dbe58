package effect

import (
	"github.com/provenancegate/provenance-gate/gate/surface/internal/reach"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
)

// settings returns what the keys on each side do.
func (f *file) settings(target reach.Target) sides {
	acts := f.keys.Read(f.File, rule.Hit{Rule: target.Rule, Project: target.Dir})
	return sides{before: acts.Before, after: acts.After, isUnknown: acts.IsUnknown}
}
