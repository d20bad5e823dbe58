package effect

import (
	"cmp"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// This file names a setting that runs unasked.

// ownName is a key with the earlier parts of its dotted name. A key that only switches on is known by what holds it.
func ownName(key *syntax.Node) string {
	name := key.Key
	for at := key; at.Joined; at = at.Parent {
		name = at.Parent.Key + "." + name
	}
	if key.Kind == syntax.Literal && key.Parent != nil {
		name = key.Parent.Key + "." + name
	}
	return name
}

// subjectOf names the hook, server, task or setting that a key belongs to.
func subjectOf(key *syntax.Node) string {
	isFiller := func(n *syntax.Node) bool {
		name := fold.Lower(n.Key)
		return !n.Joined && (slices.Contains(commandParts, name) || slices.Contains([]string{"hooks", "run", "id", "name", "bash"}, name))
	}
	keys := key.Path()
	for len(keys) > 1 && isFiller(keys[len(keys)-1]) {
		keys = keys[:len(keys)-1]
	}
	if len(keys) == 0 {
		return ""
	}
	return view.KeyName(keys[len(keys)-1], view.NameDepth)
}

// labelOf returns the list and the name of an item that has one, as in "tasks.build".
func labelOf(item *syntax.Node) string {
	if item == nil || item.Parent == nil || item.Parent.Kind != syntax.List {
		return ""
	}
	label := cmp.Or(item.Get("id"), item.Get("label"), item.Get("name"))
	if label == nil || label.Text == "" || view.SafeKey(label.Text) != label.Text {
		return ""
	}
	return strings.TrimPrefix(view.SafeKey(item.Parent.Key)+"."+label.Text, ".")
}
