package gate

import (
	"cmp"
	"slices"

	"github.com/provenancegate/provenance-gate/gate/surface"
)

// maxFindings is how many of a file's findings a report lists, unless more than that are of different kinds.
const maxFindings = 100

// findingKind holds the parts of a judged finding that determine the file's decision, its approvers and how it is cleared.
type findingKind struct {
	at, runner             string
	rule                   surface.RuleID
	tier                   surface.Tier
	decision               Decision
	override               int
	overrideSource, source Source
	isUnread               bool
}

func kindOf(finding Finding) findingKind {
	kind := findingKind{
		at: finding.At, runner: listedRunner(finding), rule: finding.Rule, tier: finding.Tier,
		decision: finding.Decision, source: finding.Source, isUnread: finding.EffectsUnknown,
	}
	if finding.Override != nil {
		kind.override, kind.overrideSource = finding.Override.Entry, finding.Override.Source
	}
	return kind
}

// cut shortens a judged file's findings, and keeps their order. The first of each kind stays, so that the report
// replays to the same outcome. The room that is left goes to those with effects, and then to the strictest.
func (f *File) cut() {
	if len(f.Findings) <= maxFindings {
		return
	}
	kept, others := firstOfEachKind(f.Findings)
	slices.SortStableFunc(others, func(a, b int) int { return compareWorth(f.Findings[a], f.Findings[b]) })
	kept = append(kept, others[:max(maxFindings-len(kept), 0)]...)
	slices.Sort(kept)

	findings := make([]Finding, len(kept))
	for i, index := range kept {
		findings[i] = f.Findings[index]
	}
	f.OmittedFindings += len(f.Findings) - len(findings)
	f.Findings = findings
}

// firstOfEachKind splits the findings' indexes: those that are the first of their kind, or the first with a kind of
// effect, and the others.
func firstOfEachKind(findings []Finding) (first, others []int) {
	kinds, effects := map[findingKind]bool{}, map[surface.EffectKind]bool{}
	for i, finding := range findings {
		kind := kindOf(finding)
		isFirst := !kinds[kind]
		kinds[kind] = true
		for _, effect := range finding.Effects {
			isFirst = isFirst || !effects[effect.Kind]
			effects[effect.Kind] = true
		}
		if isFirst {
			first = append(first, i)
		} else {
			others = append(others, i)
		}
	}
	return first, others
}

var effectKinds = surface.EffectKinds()

// compareWorth puts findings with effects first: the strictest, and among equals the gravest.
func compareWorth(a, b Finding) int {
	if len(a.Effects) == 0 || len(b.Effects) == 0 {
		return min(len(b.Effects), 1) - min(len(a.Effects), 1)
	}
	return cmp.Or(
		b.Decision.rank()-a.Decision.rank(),
		slices.Index(effectKinds, a.Effects[0].Kind)-slices.Index(effectKinds, b.Effects[0].Kind),
	)
}
