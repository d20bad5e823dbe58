package model

import (
	"cmp"
	"slices"
	"strings"
)

// Finding is one reason why a file is sensitive.
type Finding struct {
	Rule    RuleID
	Tier    Tier
	Trigger Trigger
	// Line is in the head's version. What is gone from there has a BaseLine instead.
	Line, BaseLine int
	Detail         string
	// Key names the setting that changed, if the finding is about one.
	Key     string
	Effects []Effect
	// EffectsUnknown marks a file that couldn't be read for what it does.
	EffectsUnknown bool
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

// Rank sorts a file's findings, the most urgent first, and drops repeats.
func Rank(findings []Finding) (kept []Finding) {
	slices.SortStableFunc(findings, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(b.Tier, a.Tier), len(a.Via)-len(b.Via), a.Line-b.Line)
	})
	type identity struct {
		rule           RuleID
		line, baseLine int
		detail         string
	}
	seen := map[identity]bool{}
	for _, f := range findings {
		id := identity{f.Rule, f.Line, f.BaseLine, strings.ToLower(f.Detail)}
		if !seen[id] {
			seen[id] = true
			kept = append(kept, f)
		}
	}
	return kept
}
