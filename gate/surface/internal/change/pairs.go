package change

import (
	"hash/crc32"
	"math/bits"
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
	words wordSet
}

// wordSet has a bit for each word, so that two are compared in a few steps. Some words share a bit.
type wordSet [32]uint64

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

// wordsOf returns the first words of an item, each with its key.
func wordsOf(n *syntax.Node) (words wordSet) {
	const mostWords, longestText = 200, 4096
	count := 0
	for value := range n.Scalars() {
		key, text := value.Key[:min(len(value.Key), longestText)], value.Text[:min(len(value.Text), longestText)]
		keySum := crc32.ChecksumIEEE([]byte(key))
		for word := range strings.FieldsFuncSeq("key "+text, isOutsideName) { // a key in common counts, whatever its value
			sum := crc32.Update(keySum, crc32.IEEETable, []byte(word))
			words[sum/64%uint32(len(words))] |= 1 << (sum % 64)
			count++
			if count == mostWords {
				return words
			}
		}
	}
	return words
}

// likeness is 0 for items that have little in common and stand in different places.
func likeness(a, b item) float64 {
	const leastShare, samePlace = 0.5, 0.01
	shared, all := 0, 0
	for i := range a.words {
		shared += bits.OnesCount64(a.words[i] & b.words[i])
		all += bits.OnesCount64(a.words[i] | b.words[i])
	}
	share := float64(shared) / float64(max(1, all))
	switch {
	case a.place == b.place:
		return share*share + samePlace // squared, so that one good match outweighs several poor ones
	case share >= leastShare:
		return share * share
	}
	return 0
}
