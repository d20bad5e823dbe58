package effect

import (
	"cmp"
	"slices"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
)

// attach gives each effect to one finding of each rule, since an exception may set the findings of another rule aside.
func (f *file) attach(effects []model.Effect) {
	byRule := map[model.RuleID][]*model.Finding{}
	for i := range f.findings {
		finding := &f.findings[i]
		finding.EffectsUnknown = finding.EffectsUnknown || f.acts.isUnknown
		byRule[finding.Rule] = append(byRule[finding.Rule], finding)
	}
	for _, findings := range byRule {
		inHead := placesOf(findings, func(finding *model.Finding) int { return finding.Line })
		inBase := placesOf(findings, func(finding *model.Finding) int { return finding.BaseLine })
		for _, effect := range effects {
			finding := cmp.Or(inHead.above(effect.Line), inBase.above(effect.BaseLine), findings[0])
			finding.Effects = append(finding.Effects, effect)
		}
	}
}

// place is a finding and its line on one side.
type place struct {
	line    int
	finding *model.Finding
}

// places are sorted by line, with the most urgent finding of each.
type places []place

func placesOf(findings []*model.Finding, lineOf func(*model.Finding) int) (found places) {
	for _, finding := range findings {
		if line := lineOf(finding); line > 0 {
			found = append(found, place{line, finding})
		}
	}
	slices.SortStableFunc(found, func(a, b place) int { return a.line - b.line })
	return slices.CompactFunc(found, func(a, b place) bool { return a.line == b.line })
}

// above returns the nearest finding that starts on a line or before it, or nil.
func (p places) above(line int) *model.Finding {
	next, _ := slices.BinarySearchFunc(p, line+1, func(at place, line int) int { return at.line - line })
	if next == 0 {
		return nil
	}
	return p[next-1].finding
}
