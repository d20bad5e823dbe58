package render

import (
	"fmt"
	"slices"

	"github.com/provenancegate/provenance-gate/gate"
)

const (
	// maxItemsOfAKind keeps many effects of one kind from burying another.
	maxItemsOfAKind = 4
	maxItemFiles    = 3
)

// statement is a sentence about a file.
type statement struct{ path, sentence string }

// leadItem is a sentence, and the files of which it is true.
type leadItem struct {
	news
	sentence string
	files    []mention
}

// mention is a file, and the place in it that a sentence is about.
type mention struct {
	*gate.File
	place place
}

// lead says what is new in the held files, the gravest first. It is left out if none has an effect or is unread: each
// file then says what changed in it.
func (m *markdown) lead(held []assessment) {
	var unread, blocked, others []mention
	for i := range held {
		a := &held[i]
		at := mention{&a.File, a.mainPlace()}
		switch {
		case a.isUnread:
			unread = append(unread, at)
		case len(a.news) == 0 && a.Decision != gate.Block:
			others = append(others, at)
		}
		if a.Decision == gate.Block && len(held) > 1 {
			blocked = append(blocked, at)
		}
	}
	items := m.foldKinds(m.leadItems(held))
	if len(unread) > 0 {
		items = append(items, leadItem{sentence: "The file " + unreadWords, files: unread})
	}
	if len(items) == 0 {
		return
	}
	for i, item := range items {
		text := fmt.Sprintf("- **%s** · %s\n", item.sentence, m.mentions(item.files))
		if m.Len()+len(text) > newsEnd {
			m.leftOut(len(items) - i)
			break
		}
		m.WriteString(text)
		for _, f := range item.files[:min(len(item.files), maxItemFiles)] {
			m.told[statement{f.Path, item.sentence}] = true
		}
	}
	if len(blocked) > 0 {
		m.printf("- Blocked: %s\n", m.mentions(blocked))
	}
	if len(others) > 0 {
		m.printf("- Also review: %s\n", m.mentions(others))
	}
	m.WriteString("\n")
}

// leadItems returns each sentence about the held files once, the gravest first.
func (m *markdown) leadItems(held []assessment) (items []leadItem) {
	index := map[string]int{}
	for i := range held {
		for _, n := range held[i].news {
			sentence := m.sentence(n)
			if _, ok := index[sentence]; !ok {
				index[sentence] = len(items)
				items = append(items, leadItem{news: n, sentence: sentence})
			}
			item := &items[index[sentence]]
			item.files = append(item.files, mention{&held[i].File, placeOfEffect(n.effects[0])})
			if n.tier.Rank() > item.tier.Rank() {
				item.tier = n.tier
			}
		}
	}
	slices.SortStableFunc(items, func(a, b leadItem) int { return byGravity(a.news, b.news) })
	return items
}

// foldKinds keeps the first few items of each kind, and joins the others that are worded alike.
func (m *markdown) foldKinds(items []leadItem) (folded []leadItem) {
	for len(items) > 0 {
		n := 1
		for n < len(items) && items[n].kind == items[0].kind {
			n++
		}
		if n <= maxItemsOfAKind {
			folded = append(folded, items[:n]...)
		} else {
			folded = slices.Concat(folded, items[:maxItemsOfAKind-1], m.joined(items[maxItemsOfAKind-1:n]))
		}
		items = items[n:]
	}
	return folded
}

// joined returns one item for each heading, with every subject and file once.
func (m *markdown) joined(items []leadItem) (joined []leadItem) {
	type member struct {
		heading
		effect effectID
		path   string
	}
	seen := map[member]bool{}
	for _, item := range items {
		i := slices.IndexFunc(joined, func(old leadItem) bool { return old.heading == item.heading })
		if i < 0 {
			i = len(joined)
			joined = append(joined, leadItem{news: news{heading: item.heading, tier: item.tier}})
		}
		for _, e := range item.effects {
			id := member{heading: item.heading, effect: idOf(e)}
			if !seen[id] {
				seen[id] = true
				joined[i].effects = append(joined[i].effects, e)
			}
		}
		for _, f := range item.files {
			id := member{heading: item.heading, path: f.Path}
			if !seen[id] {
				seen[id] = true
				joined[i].files = append(joined[i].files, f)
			}
		}
	}
	for i := range joined {
		joined[i].sentence = m.sentence(joined[i].news)
	}
	return joined
}

func (m *markdown) mentions(files []mention) string {
	return some(files, maxItemFiles, ", ", func(f mention) string { return m.link(*f.File, m.name(f.Path), f.place) })
}
