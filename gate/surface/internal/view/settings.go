package view

import (
	"slices"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// EachMeaning calls found for each key that has a meaning in the rule's files.
func (v View) EachMeaning(root *syntax.Node, found func(*syntax.Node, rule.Setting)) {
	type identity struct{ settingsOf model.RuleID }
	type table struct {
		rows []rule.Setting
		at   pattern.Cursor
	}
	t := cached(identity{v.Rule.ID}, func() table {
		rows := catalogue.SettingsOf(v.Rule)
		return table{rows, cursorOf(rows, func(s rule.Setting) rule.KeyPaths { return s.Paths })()}
	})
	find(root, t.at, func(n *syntax.Node, i int) {
		if !IsShadowed(n) {
			found(n, t.rows[i])
		}
	})
}

// IsShadowed reports whether a later duplicate of a key overrides a node.
func IsShadowed(n *syntax.Node) bool {
	return slices.ContainsFunc(n.Path(), func(key *syntax.Node) bool { return key.Shadowed })
}
