package audit

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/surface"
	"github.com/provenancegate/provenance-gate/provenance"
)

// offlineEntries lists what git alone shows, oldest first.
func (a *auditor) offlineEntries(landed []*gather.Landed) (entries []Entry) {
	for _, l := range landed {
		report := gate.Decide(a.factsOf(l))
		report.Files = slices.DeleteFunc(report.Files, func(f gate.File) bool { return !a.lists(f) })
		entries = append(entries, entryOf(l, report, Unknown))
	}
	return entries
}

// inferred returns the evidence in the name of the branch that a merge brought.
func (a *auditor) inferred(l *gather.Landed) []provenance.Evidence {
	return a.detector.PullRequest(provenance.PullRequest{Branch: mergedBranch(l)})
}

// gates reports whether the policy's table holds a writer's change at a tier. Alarms are held for everyone by default,
// so they don't show a wish to audit people.
func (req Request) gates(origin provenance.Origin, tier surface.Tier) bool {
	return tier != surface.Alarm && req.Policy.Decisions[origin][tier] != gate.Allow
}

// gatesOthers reports whether the policy may hold a change that has no agent evidence.
func (req Request) gatesOthers() bool {
	raisesOthers := func(o gate.Override) bool {
		return o.AtLeast != "" && !slices.Equal(o.Origins, []provenance.Origin{provenance.Agent})
	}
	gatesTier := func(tier surface.Tier) bool {
		return req.gates(provenance.Human, tier) || req.gates(provenance.Bot, tier)
	}
	tiers := []surface.Tier{surface.Critical, surface.High, surface.Medium}
	return slices.ContainsFunc(req.Policy.Overrides, raisesOthers) || slices.ContainsFunc(tiers, gatesTier)
}

// lists reports whether a file belongs in an audit without a token: an agent's that the policy doesn't allow, or anyone's that it gates.
func (req Request) lists(f gate.File) bool {
	return slices.ContainsFunc(f.Findings, func(finding gate.Finding) bool {
		isGated := req.gates(f.Origin, finding.Tier) || req.gates(provenance.Human, finding.Tier)
		isRaised := finding.Override != nil && finding.Override.Raised
		return finding.Decision != gate.Allow && (f.Origin == provenance.Agent || isGated || isRaised)
	})
}

// mergedBranch returns the branch that the merge which brought a commit names in its subject, or "".
func mergedBranch(l *gather.Landed) string {
	subject, _, _ := strings.Cut(l.Landing.Message, "\n")
	words := strings.Fields(subject)
	switch {
	case len(l.Landing.Parents) < 2:
	case strings.HasPrefix(subject, "Merge pull request #") && len(words) >= 6: // Merge pull request #1 from OWNER/BRANCH
		_, branch, _ := strings.Cut(words[5], "/")
		return branch
	case strings.HasPrefix(subject, "Merge branch '"): // Merge branch 'BRANCH' into main
		return strings.Trim(words[2], "'")
	}
	return ""
}
