package render

import (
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
func (a assessment) effectPlaces() (places []place) {
	for _, n := range a.news {
		for _, e := range n.effects {
			if at := placeOfEffect(e); at.line > 0 {
				places = append(places, at)
			}
		}
	}
	return places
}

// places returns those of the effects, and then those of the findings.
func (a assessment) places() []place {
	places := a.effectPlaces()
	for _, f := range a.Findings {
		places = append(places, placeAt(f.Line, f.BaseLine))
	}
	return places
}

// mainPlace returns where a reader should look first.
func (a assessment) mainPlace() place { return a.places()[0] }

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
