package render

import (
	"cmp"
	"slices"

	"github.com/provenancegate/provenance-gate/gate"
)

// span is a run of lines on one side of a change.
type span struct {
	first, last int
	inBase      bool
}

func (s span) has(at place) bool {
	return s.inBase == at.inBase && s.first <= at.line && at.line <= s.last
}

func (s span) length() int { return s.last - s.first + 1 }

func (s span) overlaps(other span) bool {
	return s.inBase == other.inBase && max(s.first, other.first) <= min(s.last, other.last)
}

func (s span) cut() span { return span{s.first, min(s.last, s.first+maxSpanLines-1), s.inBase} }

// sideOf returns the lines that a hunk deletes, or those that it adds. There may be none.
func sideOf(h gate.Hunk, inBase bool) span {
	if inBase {
		return span{h.BaseLine, h.BaseLine + h.Deleted - 1, true}
	}
	return span{h.Line, h.Line + h.Added - 1, false}
}

const (
	// visibleLines is about how many lines of a permalink GitHub shows without scrolling.
	visibleLines = 11
	maxSpanLines = 300
	// Replaced lines are shown only if the file then has no more spans than fewSpans.
	fewSpans = 4
	// linesBefore lead up to a change, as they often name its key or step. None follow it: the file may end there.
	linesBefore = 2
)

// gaps are how many unchanged lines a span may bridge. A wider one is taken only if the spans would be too many.
var gaps = []int{6, 20, 60}

// spans returns at most so many runs of lines for a reviewer to read: those with an effect, then those that are added or
// removed, and then, if there is room, those that are replaced.
func (a assessment) spans(most int) []span {
	hunks := a.relevantHunks()
	var changes []span
	for _, gap := range gaps {
		changes = slices.Concat(spansOf(hunks, false, gap), spansOf(a.removals(hunks), true, gap))
		if len(changes) <= most {
			break
		}
	}
	var first, others []span
	for _, at := range a.effectPlaces() {
		isShown := slices.ContainsFunc(first, func(s span) bool { return s.has(at) })
		if !isShown && len(first) < max(most-1, 1) { // one is kept for the other changes
			first = append(first, spanAround(at, changes))
		}
	}
	for _, s := range changes {
		s = s.cut()
		if !slices.Contains(first, s) {
			others = append(others, s)
		}
	}
	replaced := slices.DeleteFunc(spansOf(hunks, true, gaps[0]), func(s span) bool {
		return s.length() > visibleLines || slices.ContainsFunc(slices.Concat(first, others), s.overlaps)
	})
	if len(first)+len(others)+len(replaced) <= min(most, fewSpans) {
		others = append(others, replaced...)
	}
	at := a.mainPlace()
	if len(first)+len(others) == 0 && at.line > 0 {
		return []span{spanAround(at, nil)}
	}
	others = others[:min(len(others), most-len(first))]
	slices.SortStableFunc(others, a.byPosition)
	return append(first, others...)
}

// byPosition follows the file, with old lines before those that replace them.
func (a assessment) byPosition(x, y span) int {
	start := func(s span) int {
		return slices.IndexFunc(a.Hunks, func(h gate.Hunk) bool { return sideOf(h, s.inBase).overlaps(s) })
	}
	return cmp.Or(start(x)-start(y), trueFirst(x.inBase, y.inBase))
}

// removals returns the hunks that take away more than they bring, or something that a finding says is gone.
func (a assessment) removals(hunks []gate.Hunk) []gate.Hunk {
	places := a.places()
	return slices.DeleteFunc(slices.Clone(hunks), func(h gate.Hunk) bool {
		return h.Deleted <= h.Added && !slices.ContainsFunc(places, sideOf(h, true).has)
	})
}

// spanAround returns lines in which a place can be seen without scrolling: the start of its change, if it is near that.
func spanAround(at place, changes []span) span {
	around := span{max(at.line-linesBefore, 1), at.line, at.inBase}
	for _, s := range changes {
		if !s.has(at) {
			continue
		}
		if at.line < s.first+visibleLines {
			return s.cut()
		}
		around.last = min(s.last, at.line+linesBefore)
	}
	return around
}

// spansOf returns one side of some hunks, with those that are close in one span.
func spansOf(hunks []gate.Hunk, inBase bool, gap int) (spans []span) {
	for _, h := range hunks {
		s := sideOf(h, inBase)
		if s.length() <= 0 {
			continue
		}
		previous := len(spans) - 1
		if previous >= 0 && s.first-spans[previous].last-1 <= gap {
			spans[previous].last = s.last
		} else {
			spans = append(spans, span{max(s.first-linesBefore, 1), s.last, inBase})
		}
	}
	return spans
}

// relevantHunks returns the hunks that the findings and effects are about, and so not a version bump beside a new script.
func (a assessment) relevantHunks() []gate.Hunk {
	if a.OmittedFindings > 0 || slices.ContainsFunc(a.Findings, a.isAboutAll) {
		return a.Hunks
	}
	isRelevant := make([]bool, len(a.Hunks))
	for _, at := range a.places() {
		i := slices.IndexFunc(a.Hunks, func(h gate.Hunk) bool { return sideOf(h, at.inBase).has(at) })
		if i >= 0 {
			isRelevant[i] = true
			continue
		}
		// A value that starts on an unchanged line has changed further down, and nothing says where it ends.
		for i, h := range a.Hunks {
			isRelevant[i] = isRelevant[i] || sideOf(h, at.inBase).first >= at.line
		}
	}
	var hunks []gate.Hunk
	for i, h := range a.Hunks {
		if isRelevant[i] {
			hunks = append(hunks, h)
		}
	}
	return hunks
}

// isAboutAll reports whether a finding is about the whole change to a file, and has a line only to point at.
func (a assessment) isAboutAll(f gate.Finding) bool {
	at := placeAt(f.Line, f.BaseLine)
	hasKey := f.Key != "" || causeOf(f).key != ""
	return f.At != "" || at.line == 0 || !hasKey && a.isFirstChange(at)
}

func (a assessment) isFirstChange(at place) bool {
	i := slices.IndexFunc(a.Hunks, func(h gate.Hunk) bool { return sideOf(h, at.inBase).length() > 0 })
	return i >= 0 && sideOf(a.Hunks[i], at.inBase).first == at.line
}

// changedIn returns the parts of a span that changed.
func changedIn(s span, hunks []gate.Hunk) (parts []span) {
	for _, h := range hunks {
		side := sideOf(h, s.inBase)
		part := span{max(side.first, s.first), min(side.last, s.last), s.inBase}
		if part.length() > 0 {
			parts = append(parts, part)
		}
	}
	return parts
}

// showsAll reports whether some spans hold every added line of a file, and every deletion that nothing replaces.
func (a assessment) showsAll(spans []span) bool {
	var known gate.LineCounts
	for _, h := range a.Hunks {
		known.Added += h.Added
		known.Deleted += h.Deleted
		lacksAdded := h.Added > 0 && !isWithin(sideOf(h, false), spans)
		lacksDeleted := h.Deleted > h.Added && !isWithin(sideOf(h, true), spans)
		if lacksAdded || lacksDeleted {
			return false
		}
	}
	return known == a.Lines
}

func isWithin(inner span, spans []span) bool {
	return slices.ContainsFunc(spans, func(s span) bool { return s.inBase == inner.inBase && s.first <= inner.first && inner.last <= s.last })
}
