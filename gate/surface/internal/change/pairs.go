package change

import (
	"hash/maphash"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// pair is an item before an edit and after it. One is nil for an item that was added or removed.
type pair struct{ before, after *syntax.Node }

// pairUp finds what each of the group's items that are gone has become, among those that have come. It keeps their order.
func (g *group) pairUp(gone, come []*syntax.Node) []pair {
	const mostComparisons = 2500
	isOnlyValue := len(g.before) == 1 && len(g.after) == 1
	if isOnlyValue || len(gone) == 0 || len(come) == 0 || len(gone)*len(come) > mostComparisons {
		return pairByPosition(gone, come)
	}
	old, now := itemsOf(g.before, gone), itemsOf(g.after, come)
	// best[i][j] is the greatest likeness with which the items from old[i] and now[j] on can be paired.
	best := make([][]float64, len(old)+1)
	for i := range best {
		best[i] = make([]float64, len(now)+1)
	}
	for i := range slices.Backward(old) {
		for j := range slices.Backward(now) {
			best[i][j] = max(best[i+1][j], best[i][j+1], best[i+1][j+1]+likeness(old[i], now[j]))
		}
	}
	var pairs []pair
	i, j := 0, 0
	for i < len(old) && j < len(now) {
		switch like := likeness(old[i], now[j]); {
		case like > 0 && best[i][j] == best[i+1][j+1]+like:
			pairs = append(pairs, pair{gone[i], come[j]})
			i, j = i+1, j+1
		case best[i][j] == best[i][j+1]:
			pairs = append(pairs, pair{after: come[j]})
			j++
		default:
			pairs = append(pairs, pair{before: gone[i]})
			i++
		}
	}
	return append(pairs, pairByPosition(gone[i:], come[j:])...)
}

func pairByPosition(gone, come []*syntax.Node) []pair {
	pairs := make([]pair, max(len(gone), len(come)))
	for i, n := range gone {
		pairs[i].before = n
	}
	for i, n := range come {
		pairs[i].after = n
	}
	return pairs
}

// item is what an edited item of a list is recognised by.
type item struct {
	// place identifies the last item before it that wasn't edited.
	place uint64
	// words are the first of its words, each with its key.
	words map[uint64]bool
}

func itemsOf(all, edited []*syntax.Node) (items []item) {
	var place uint64
	for _, n := range all {
		if len(items) < len(edited) && n == edited[len(items)] {
			items = append(items, item{place, wordsOf(n)})
		} else {
			place = n.Sum()
		}
	}
	return items
}

func wordsOf(n *syntax.Node) map[uint64]bool {
	const mostWords = 200
	words, count := map[uint64]bool{}, 0
	for value := range n.Scalars() {
		for word := range strings.FieldsFuncSeq(value.Key+" "+value.Text, isOutsideName) {
			words[maphash.Comparable(seed, [2]string{value.Key, word})] = true
			if count++; count == mostWords {
				return words
			}
		}
	}
	return words
}

// likeness is 0 for items that have little in common and stand in different places.
func likeness(a, b item) float64 {
	const leastShare, samePlace = 0.5, 0.01
	shared := 0
	for word := range a.words {
		if b.words[word] {
			shared++
		}
	}
	share := float64(shared) / float64(max(1, len(a.words)+len(b.words)-shared))
	switch {
	case a.place == b.place:
		return share*share + samePlace // squared, so that one good match outweighs several poor ones
	case share >= leastShare:
		return share * share
	}
	return 0
}
