package view

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// expressionMarks start an expression or a variable in one CI service or another.
var expressionMarks = []string{"$", "{{", "<<"}

var (
	timeKeys     = pattern.Values{"*timeout*", "expire_in", "interruptible"}
	timeOrSwitch = lazyregexp.New(`(?i)^(\d[\w., ]*|true|false|yes|no|never)$`)
)

// The lists of a cursor over cosmetic keys.
const (
	cosmeticKeys = iota
	exceptedKeys
)

// WithoutCosmetics returns a copy of the document at a folded path, without the rule's cosmetic keys that have a plain value.
// What held such a key stays, even if it is then empty.
func (v View) WithoutCosmetics(path string, root *syntax.Node) *syntax.Node {
	if root == nil {
		return nil
	}
	var keys, except rule.KeyPaths
	for _, row := range v.Rule.Cosmetics {
		if row.Files == nil || row.Files.Match(path) {
			keys, except = append(keys, row.Paths...), append(except, row.Except...)
		}
	}
	return withoutCosmetics(root, pattern.Keys(keys, except))
}

func withoutCosmetics(n *syntax.Node, at pattern.Cursor) *syntax.Node {
	out := n.Bare()
	for _, kid := range n.Kids {
		next := at
		if n.Kind == syntax.Map {
			next = at.Step(kid.Key)
			switch matched := next.Matched(); {
			case slices.Contains(matched, exceptedKeys):
				next = nil
			case slices.Contains(matched, cosmeticKeys) && isPlain(kid):
				continue
			}
		}
		out.Add(kid.Key, withoutCosmetics(kid, next))
	}
	return out
}

func isPlain(n *syntax.Node) bool {
	isTagged := n.Kind == syntax.Literal && strings.HasPrefix(n.Text, "!")
	// A template's key may hold any text, which another job can then refer to as its script.
	isMisused := timeKeys.Match(n.Key) && !timeOrSwitch.MatchString(n.Text)
	isInText := func(mark string) bool { return strings.Contains(n.Text, mark) }
	return n.Scalar() && !isTagged && !isMisused && !slices.ContainsFunc(expressionMarks, isInText)
}
