package render

import (
	"cmp"
	"slices"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

// place is a line of a file's new content, or of its old. The zero place is the file as a whole.
type place struct {
	line   int
	inBase bool
}

func placeAt(line, baseLine int) place {
	if line > 0 || baseLine <= 0 {
		return place{line: max(line, 0)}
	}
	return place{line: baseLine, inBase: true}
}

func placeOfEffect(e surface.Effect) place { return placeAt(e.Line, e.BaseLine) }

// effectPlaces returns the place of each effect that has one, the gravest first.
func (a account) effectPlaces() (places []place) {
	for _, n := range a.news {
		for _, e := range n.effects {
			if at := placeOfEffect(e); at.line > 0 {
				places = append(places, at)
			}
		}
	}
	return places
}

// mainPlace returns where a reader should look first.
func (a account) mainPlace() place {
	if places := a.effectPlaces(); len(places) > 0 {
		return places[0]
	}
	return placeAt(a.Findings[0].Line, a.Findings[0].BaseLine)
}

// headLineOf returns the line of the new content at which a place is, or was.
func headLineOf(at place, hunks []gate.Hunk) int {
	if !at.inBase {
		return at.line
	}
	line := 0
	for _, h := range hunks {
		if h.BaseLine <= at.line {
			line = h.Line
		}
	}
	return line
}

// span is a run of lines on one side of a change.
type span struct {
	first, last int
	inBase      bool
}

func (s span) has(at place) bool {
	return s.inBase == at.inBase && s.first <= at.line && at.line <= s.last
}
func (s span) length() int { return s.last - s.first + 1 }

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
	// linesBefore lead up to a change, as they often name its key or step. None follow it: the file may end there.
	linesBefore = 2
	// maxGap is the most unchanged lines between two changes that one span bridges.
	maxGap = 6
)

// spans returns at most so many runs of lines for a reviewer to read: those with an effect, and then those that changed.
func (a account) spans(most int) []span {
	hunks := a.tellingHunks()
	changes := slices.Concat(changedSpans(hunks, false), changedSpans(hunks, true))
	var spans []span
	isShown := func(at place) bool { return slices.ContainsFunc(spans, func(s span) bool { return s.has(at) }) }
	for _, at := range a.effectPlaces() {
		// One span is kept for the other changes.
		if !isShown(at) && len(spans) < max(most-1, 1) {
			spans = append(spans, spanAround(at, changes))
		}
	}
	for _, s := range changes {
		if s.last = min(s.last, s.first+maxSpanLines-1); !slices.Contains(spans, s) {
			spans = append(spans, s)
		}
	}
	if at := a.mainPlace(); len(spans) == 0 && at.line > 0 {
		spans = append(spans, spanAround(at, nil))
	}
	return spans[:min(len(spans), most)]
}

// spanAround returns lines in which a place can be seen without scrolling: the start of its change, if it is near that.
func spanAround(at place, changes []span) span {
	around := span{max(at.line-linesBefore, 1), at.line, at.inBase}
	for _, s := range changes {
		if !s.has(at) {
			continue
		}
		if at.line < s.first+visibleLines {
			s.last = min(s.last, s.first+maxSpanLines-1)
			return s
		}
		around.last = min(s.last, at.line+linesBefore)
	}
	return around
}

// changedSpans joins the hunks that are close. Of the old content it takes only what goes without a replacement of its size.
func changedSpans(hunks []gate.Hunk, inBase bool) (spans []span) {
	for _, h := range hunks {
		s := sideOf(h, inBase)
		if s.length() <= 0 || inBase && h.Deleted <= h.Added {
			continue
		}
		if n := len(spans); n > 0 && s.first-spans[n-1].last-1 <= maxGap {
			spans[n-1].last = s.last
		} else {
			spans = append(spans, span{max(s.first-linesBefore, 1), s.last, inBase})
		}
	}
	return spans
}

// tellingHunks returns the hunks that the findings and effects are about, and so not a version bump beside a new script.
func (a account) tellingHunks() []gate.Hunk {
	places := a.effectPlaces()
	for _, f := range a.Findings {
		if a.OmittedFindings > 0 || a.isAboutAll(f) {
			return a.Hunks
		}
		places = append(places, placeAt(f.Line, f.BaseLine))
	}
	isTelling := make([]bool, len(a.Hunks))
	for _, at := range places {
		if i := slices.IndexFunc(a.Hunks, func(h gate.Hunk) bool { return sideOf(h, at.inBase).has(at) }); i >= 0 {
			isTelling[i] = true
			continue
		}
		// A value that starts on an unchanged line has changed further down, and nothing says where it ends.
		for i, h := range a.Hunks {
			isTelling[i] = isTelling[i] || sideOf(h, at.inBase).first >= at.line
		}
	}
	var hunks []gate.Hunk
	for i, h := range a.Hunks {
		if isTelling[i] {
			hunks = append(hunks, h)
		}
	}
	return hunks
}

// isAboutAll reports whether a finding is about the whole change to a file, and has a line only to point at.
func (a account) isAboutAll(f gate.Finding) bool {
	return f.At != "" || cmp.Or(f.Line, f.BaseLine) == 0 || f.Key == "" && causeOf(f).key == "" && a.isFirstChange(placeAt(f.Line, f.BaseLine))
}

func (a account) isFirstChange(at place) bool {
	i := slices.IndexFunc(a.Hunks, func(h gate.Hunk) bool { return sideOf(h, at.inBase).length() > 0 })
	return i >= 0 && sideOf(a.Hunks[i], at.inBase).first == at.line
}

// changedIn returns the parts of a span that changed.
func changedIn(s span, hunks []gate.Hunk) (parts []span) {
	for _, h := range hunks {
		side := sideOf(h, s.inBase)
		if part := (span{max(side.first, s.first), min(side.last, s.last), s.inBase}); part.length() > 0 {
			parts = append(parts, part)
		}
	}
	return parts
}

// showsAll reports whether some spans hold every added line of a file, and every deletion that nothing replaces.
func (a account) showsAll(spans []span) bool {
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
