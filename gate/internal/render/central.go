package render

import (
	"slices"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

var policyNames = map[gate.Source]string{"": "the policy", gate.Central: "the central policy", gate.Local: "this repository's policy"}

func (v voice) centralPolicy(p gate.Policy) string {
	return "the central policy " + v.code(string(p.Extends))
}

// NeedsCentralException reports whether a finding is blocked, and only the central policy can clear it.
func NeedsCentralException(f gate.Finding) bool { return f.Decision == gate.Block && f.Locked }

func awaitsCentralApprovers(f gate.File) bool {
	isUnmet := func(n gate.Need) bool { return n.Source == gate.Central && n.Have < n.Count }
	return f.Decision == gate.Review && slices.ContainsFunc(f.Needs, isUnmet)
}

func describeLock(p gate.Policy, tier surface.Tier) string {
	if slices.Contains(p.Central.Locked, tier) {
		return ", which locks the tier " + string(tier)
	}
	return ", which leaves the tier " + string(tier) + " to this repository"
}

// exceptionScope says what limits an exception beyond its glob and rule, or whose it is.
func exceptionScope(p gate.Policy, e gate.Exception) string {
	switch {
	case e.Repos != nil:
		return " (only for the repositories that it names and that extend this policy)"
	case e.Source == gate.Central:
		return " (from the central policy)"
	case p.Central != nil && len(p.Central.Locked) > 0:
		return " (it doesn't count at a locked tier)"
	}
	return ""
}
