package setting

import (
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// traits are the lines or words by which a job, a step or a hook is known again after an edit.
type traits map[string]bool

func wordsOf(text string) traits {
	words := traits{}
	for word := range strings.FieldsSeq(text) {
		words[word] = true
	}
	return words
}

// likeness is the share of their traits that two things have in common, from 0 to 1. It is 0 once the budget is spent.
func likeness(a, b traits, budget *limit.Budget) float64 {
	budget.Spend(1 + len(a))
	if budget.Left() < 0 || len(a) == 0 {
		return 0
	}
	shared := 0
	for trait := range a {
		if b[trait] {
			shared++
		}
	}
	return float64(2*shared) / float64(len(a)+len(b))
}

// alike is the likeness above which one thing is taken for an edit of another.
const alike = 0.5
