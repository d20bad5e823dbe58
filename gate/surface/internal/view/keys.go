package view

import (
	"slices"
	"strings"
	"sync"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

// cursors are a rule's key paths, compiled. Each knows a row by its index.
type cursors struct{ keys, runs, lastRunKeys, switches, ignore, reads, inert, variables, tasks func() pattern.Cursor }

// compiled holds cursors by rule id, and a cursor by each condition's key path. They are built when a file first needs them.
var compiled sync.Map

func cached[K comparable, V any](key K, build func() V) V {
	value, ok := compiled.Load(key)
	if !ok {
		value, _ = compiled.LoadOrStore(key, build())
	}
	return value.(V)
}

func cursorOf[Row any](rows []Row, paths func(Row) rule.KeyPaths) func() pattern.Cursor {
	return sync.OnceValue(func() pattern.Cursor {
		lists := make([]rule.KeyPaths, len(rows))
		for i, row := range rows {
			lists[i] = paths(row)
		}
		return pattern.Keys(lists...)
	})
}

func (v View) cursors() cursors {
	r := v.Rule
	type identity struct {
		id   model.RuleID
		kind rule.Kind // a copy of a rule can have another
	}
	return cached(identity{r.ID, r.Kind}, func() cursors {
		return cursors{
			keys:        cursorOf(r.CountedKeys(), func(k rule.Key) rule.KeyPaths { return k.Paths }),
			runs:        cursorOf(r.Runs, func(run rule.Run) rule.KeyPaths { return run.Paths }),
			lastRunKeys: cursorOf(r.Runs, lastKeysOf),
			switches:    cursorOf(r.Switches, func(s rule.Switch) rule.KeyPaths { return s.Paths }),
			ignore:      sync.OnceValue(func() pattern.Cursor { return pattern.Keys(r.Ignore) }),
			reads:       sync.OnceValue(func() pattern.Cursor { return pattern.Keys(slices.Concat(r.Reads, r.Ignore)) }),
			inert:       sync.OnceValue(func() pattern.Cursor { return pattern.Keys(r.Inert) }),
			variables:   sync.OnceValue(func() pattern.Cursor { return pattern.Keys(r.Variables) }),
			tasks:       sync.OnceValue(func() pattern.Cursor { return pattern.Keys(r.Tasks.Keys) }),
		}
	})
}

func lastKeysOf(run rule.Run) (keys rule.KeyPaths) {
	for _, path := range pattern.Expand(run.Paths) {
		keys = append(keys, pattern.KeyPath(path[strings.LastIndexByte(path, '.')+1:]))
	}
	return keys
}

// EachRun calls found for each key that one of the rule's Runs matches.
func (v View) EachRun(root *syntax.Node, found func(*syntax.Node, *rule.Run)) {
	find(root, v.cursors().runs(), func(n *syntax.Node, i int) {
		if run := &v.Rule.Runs[i]; !slices.Contains(run.NotIn, v.Name) {
			found(n, run)
		}
	})
}

// EachVariable calls found for each key that sets a variable for the whole file.
func (v View) EachVariable(root *syntax.Node, found func(*syntax.Node)) {
	find(root, v.cursors().variables(), func(n *syntax.Node, _ int) { found(n) })
}

var readingKeys = sync.OnceValue(func() pattern.Cursor { return pattern.Keys(catalogue.ReadingKeys) })

// IsReadingKey reports whether a key of any document is known only to read what it names.
func IsReadingKey(key string) bool { return readingKeys().Step(key).IsMatch() }

// EachUnread calls found for each string outside the keys that are known only to read what they name.
func (v View) EachUnread(root *syntax.Node, found func(*syntax.Node)) {
	var walk func(n *syntax.Node, general, own pattern.Cursor)
	walk = func(n *syntax.Node, general, own pattern.Cursor) {
		if general.IsMatch() || own.IsMatch() {
			return
		}
		if n.Kind == syntax.String {
			found(n)
		}
		for _, kid := range n.Kids {
			if n.Kind == syntax.List {
				walk(kid, general, own)
			} else {
				walk(kid, general.Step(kid.Key), own.Step(kid.Key))
			}
		}
	}
	walk(root, readingKeys(), v.cursors().reads())
}

// MayRunKeys reports whether a document could have a key that one of the rule's Runs matches.
func (v View) MayRunKeys(c *tree.Content) bool {
	if v.Format() != syntax.HCL {
		return true
	}
	lastKeys := v.cursors().lastRunKeys()
	return syntax.HCLMayHaveKey(c.Text(), func(word string) bool { return lastKeys.Step(word).IsMatch() })
}

// EachSwitch calls found for each key that one of the rule's Switches matches.
func (v View) EachSwitch(root *syntax.Node, found func(*syntax.Node, rule.Switch)) {
	find(root, v.cursors().switches(), func(n *syntax.Node, i int) { found(n, v.Rule.Switches[i]) })
}

// WithoutIgnored returns a document without the keys that never count.
func (v View) WithoutIgnored(root *syntax.Node) *syntax.Node {
	if v.Rule.Ignore == nil {
		return root
	}
	return prune(root, v.cursors().ignore())
}

// find calls found for each node that a path leads to, with the index of the path's list. Paths look through lists.
func find(n *syntax.Node, at pattern.Cursor, found func(*syntax.Node, int)) {
	if n == nil {
		return
	}
	if n.Parent == nil || n.Parent.Kind == syntax.Map {
		for _, i := range at.Matched() {
			found(n, i)
		}
	}
	if at.Deeper() == pattern.None {
		return
	}
	for _, kid := range n.Kids {
		if n.Kind == syntax.List {
			find(kid, at, found)
		} else if next := at.Step(kid.Key); len(next) > 0 {
			find(kid, next, found)
		}
	}
}

// prune returns a copy of n without the keys that a cursor leads to, or nil if nothing else is left.
func prune(n *syntax.Node, at pattern.Cursor) *syntax.Node {
	if n == nil || at.IsMatch() {
		return nil
	}
	out := n.Bare()
	for _, kid := range n.Kids {
		next := at
		if n.Kind == syntax.Map {
			next = at.Step(kid.Key)
		}
		if kept := prune(kid, next); kept != nil {
			out.Add(kid.Key, kept)
		}
	}
	if len(out.Kids) == 0 && len(n.Kids) > 0 {
		return nil
	}
	return out
}
