package model

import (
	"cmp"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// Finding is one reason why a file is sensitive.
type Finding struct {
	Rule    RuleID
	Tier    Tier
	Trigger Trigger
	Line    int
	Detail  string
	// Via is the chain that leads to the file, from the trigger down.
	Via []Hop
	// Task is the name by which other files run the key that changed, if there is one.
	Task string
}

// Hop is a file in a chain, and the line at which it leads on, or 0.
type Hop struct {
	Path string
	Line int
}

// Rank sorts a file's findings, drops repeats and keeps the most urgent. Each rule keeps one, since an exception may name it.
func Rank(findings []Finding) (kept []Finding) {
	slices.SortStableFunc(findings, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(b.Tier, a.Tier), len(a.Via)-len(b.Via), a.Line-b.Line)
	})
	for _, f := range findings {
		isFirst := !slices.ContainsFunc(kept, func(k Finding) bool { return k.Rule == f.Rule })
		isRepeat := slices.ContainsFunc(kept, func(k Finding) bool {
			return k.Rule == f.Rule && k.Line == f.Line && strings.EqualFold(k.Detail, f.Detail)
		})
		if isFirst || !isRepeat && len(kept) < limit.Findings {
			kept = append(kept, f)
		}
	}
	return kept
}
