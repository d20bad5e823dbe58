package syntax

import (
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// SplitDots nests the parts of dotted keys, so that {"a.b": 1} and {"a": {"b": 1}} are the same document.
func SplitDots(root *Node) (*Node, error) {
	s := splitter{tables: tables{}}
	out := root.Bare()
	s.copyKids(out, root, 0)
	if s.exceeded {
		return nil, limit.ErrExceeded
	}
	return out, nil
}

type splitter struct {
	tables   tables
	exceeded bool
}

func (s *splitter) copyKids(to, from *Node, depth int) {
	for _, kid := range from.Kids {
		parts := strings.SplitN(kid.Key, ".", limit.Nesting+2)
		s.exceeded = s.exceeded || depth+len(parts) > limit.Nesting || len(s.tables) > limit.Values
		if s.exceeded {
			return
		}
		at, last := to, len(parts)-1
		for i, part := range parts[:last] {
			at = s.tables.open(at, part, Map, kid.Line)
			at.Joined = i > 0
		}
		if from.Kind == Map && kid.Kind == Map && !kid.Shadowed {
			at = s.tables.open(at, parts[last], Map, kid.Line)
		} else {
			at = at.Add(parts[last], kid.Bare())
		}
		at.Joined = last > 0
		s.copyKids(at, kid, depth+len(parts))
	}
}
