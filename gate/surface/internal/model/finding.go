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
	// Line is in the head's version. What is gone from there has a BaseLine instead.
	Line, BaseLine int
	Detail         string
	// Key names the setting that changed, if the finding is about one.
	Key string
	// FullKeys are the full names of the values that changed. They are nil if Key is the only one.
	FullKeys []string
	Effects  []Effect
	// EffectsUnknown marks a file that couldn't be analysed.
	EffectsUnknown bool
	// Via is the chain that leads to the file, from the trigger down.
	Via []Hop
	// Task is the name by which other files run the key that changed, if there is one.
	Task string
}

// UnlistedKeys stands for any keys below a name in FullKeys, as in "jobs.build.**".
const UnlistedKeys = "**"

// Routes are all the ways that lead to a file. Runs maps each file on them to those that it leads on to.
type Routes struct {
	Starts    []string
	Runs      map[string][]string
	IsUnknown bool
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
	indexes := map[identity]int{}
	for _, f := range findings {
		id := identity{f.Rule, f.Line, f.BaseLine, strings.ToLower(f.Detail)}
		if i, isRepeat := indexes[id]; isRepeat {
			kept[i].takeKeys(f)
		} else {
			indexes[id] = len(kept)
			kept = append(kept, f)
		}
	}
	return kept
}

// takeKeys adds the keys of a repeat, which has the same wording but may be about other keys.
func (f *Finding) takeKeys(repeat Finding) {
	if f.Key == repeat.Key && slices.Equal(f.FullKeys, repeat.FullKeys) {
		return
	}
	keys := slices.Concat(f.allKeys(), repeat.allKeys())
	slices.Sort(keys)
	f.FullKeys = slices.Compact(keys)
	if len(f.FullKeys) > limit.FullKeys {
		f.FullKeys = []string{UnlistedKeys}
	}
}

func (f *Finding) allKeys() []string {
	if f.FullKeys == nil && f.Key != "" {
		return []string{f.Key}
	}
	return f.FullKeys
}
