package change

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/source"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// repinning says how a changed value takes another version from the same source, as in "bumps actions/checkout". It is ""
// for any other change.
func (d difference) repinning() string {
	if d.was == nil || !d.Scalar() || d.Parent == nil {
		return ""
	}
	old, oldRest, wasSource := pinnedBy(d.was)
	now, rest, isSource := pinnedBy(d.Node)
	name := view.SafeName(now.Name)
	switch {
	case !wasSource || !isSource || !old.Is(now) || !slices.Equal(oldRest, rest) || name == "":
		return ""
	case now.Pin < old.Pin:
		return "loosens the pin of " + name
	case now.Pin > old.Pin:
		return "pins " + name
	}
	return "bumps " + name
}

// pinnedBy returns the action, image or repository whose version a value sets, and the value's other words.
func pinnedBy(n *syntax.Node) (found source.Source, rest []string, isSource bool) {
	switch n.Key {
	case "uses":
		found, isSource = source.Action(n.Text)
	case "image", "container":
		found, isSource = source.Image(n.Text)
	case "rev":
		found, isSource = source.Repository(textOf(n.Parent.Get("repo")), n.Text)
	case "FROM":
		rest = strings.Fields(n.Text)
		if i := slices.IndexFunc(rest, func(word string) bool { return !strings.HasPrefix(word, "--") }); i >= 0 {
			found, isSource = source.Image(rest[i])
			rest = slices.Delete(rest, i, i+1)
		}
	}
	return found, rest, isSource
}
