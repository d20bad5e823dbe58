package judge

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rules"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// cursors holds compiled key paths, which are built when a file first needs them.
var cursors sync.Map

type cursorKey struct {
	rule rules.ID
	list pattern.List
}

func cursor(key cursorKey, lists func() []pattern.List) pattern.Cursor {
	cached, ok := cursors.Load(key)
	if !ok {
		cached, _ = cursors.LoadOrStore(key, pattern.Keys(lists()...))
	}
	c, _ := cached.(pattern.Cursor)
	return c
}

func listCursor(list pattern.List) pattern.Cursor {
	return cursor(cursorKey{list: list}, func() []pattern.List { return []pattern.List{list} })
}

// tableCursor compiles the paths of one of a rule's tables.
func tableCursor[Row any](rule rules.ID, table pattern.List, rows []Row, path func(Row) pattern.List) pattern.Cursor {
	return cursor(cursorKey{rule, table}, func() []pattern.List {
		lists := make([]pattern.List, len(rows))
		for i, row := range rows {
			lists[i] = path(row)
		}
		return lists
	})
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

// satisfying returns the values for which a condition holds.
func satisfying(n *syntax.Node, when rules.When) []*syntax.Node {
	var values []*syntax.Node
	test := func(v *syntax.Node) {
		matches := when.Is == ""
		for line := range strings.Lines(v.Text) {
			matches = matches || when.Is.Matches(strings.TrimSpace(line))
		}
		parts := []string{v.Text}
		if when.Words {
			parts = strings.Fields(v.Text)
		}
		if v.Scalar() && matches && slices.ContainsFunc(parts, func(part string) bool { return !when.Not.Matches(part) }) {
			values = append(values, v)
		}
	}
	all := func(n *syntax.Node, _ int) {
		for v := range n.Scalars() {
			test(v)
		}
	}
	switch when.Key {
	case "":
		all(n, 0)
	case ".":
		for _, v := range items(n) {
			test(v)
		}
	default:
		find(n, listCursor(when.Key), all)
	}
	return values
}

// items returns the items of a list, or else the node itself.
func items(n *syntax.Node) []*syntax.Node {
	if n.Kind == syntax.List {
		return n.Kids
	}
	return []*syntax.Node{n}
}

// prune returns a copy of n without the keys that a cursor leads to, or nil if nothing else is left.
func prune(n *syntax.Node, at pattern.Cursor) *syntax.Node {
	if n == nil || len(at.Matched()) > 0 {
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

// unit is a value that is compared as one, with the index of the key that covers it. Each item of a list is a unit.
type unit struct {
	*syntax.Node
	key int
}

var everything = []rules.Key{{Path: "*"}, {Path: "."}}

func (s Subject) keys() []rules.Key {
	if s.Rule.Keys == nil && !s.Rule.Whole {
		return everything
	}
	return s.Rule.Keys
}

func (s Subject) tier(key int) rules.Tier { return cmp.Or(s.keys()[key].Tier, s.Rule.Tier) }

func (s Subject) trigger(key int) rules.Trigger { return cmp.Or(s.keys()[key].Trigger, s.Rule.Trigger) }

// units returns the parts of a document that count, in its order.
func (s Subject) units(root *syntax.Node) []unit {
	keys := s.keys()
	if root == nil || keys == nil {
		return nil
	}
	var units []unit
	var walk func(n *syntax.Node, at pattern.Cursor, best int)
	walk = func(n *syntax.Node, at pattern.Cursor, best int) {
		if n.Kind == syntax.List && len(n.Kids) > 0 && (n.Parent == nil || n.Parent.Kind == syntax.Map) {
			for _, item := range n.Kids {
				walk(item, at, best)
			}
			return
		}
		for _, i := range at.Matched() {
			if i < best && (keys[i].When == rules.When{} || len(satisfying(n, keys[i].When)) > 0) {
				best = i
			}
		}
		switch {
		case at.Deeper() < best && len(n.Kids) > 0:
			first := len(units)
			for _, kid := range n.Kids {
				if n.Kind == syntax.List {
					walk(kid, at, best)
				} else {
					walk(kid, at.Step(kid.Key), best)
				}
			}
			// A dependency stays in one piece, or its fields would pass for packages that are already known.
			if best != pattern.None && keys[best].Compare == rules.Dependencies {
				inner := slices.DeleteFunc(units[first:], func(u unit) bool { return u.key == best })
				units = slices.Insert(units[:first+len(inner)], first, unit{n, best})
			}
		case best != pattern.None && (n.Parent != nil || n.Scalar() || len(n.Kids) > 0):
			units = append(units, unit{n, best})
		}
	}
	walk(root, tableCursor(s.Rule.ID, "keys", keys, func(k rules.Key) pattern.List { return k.Path }), pattern.None)
	return units
}

// tasks returns the name by which each runnable part of a document is known.
func (s Subject) tasks(root *syntax.Node) map[*syntax.Node]string {
	if s.Rule.Tasks == "" {
		return nil
	}
	names := map[*syntax.Node]string{}
	find(root, listCursor(s.Rule.Tasks), func(n *syntax.Node, _ int) {
		if s.Rule.Label == "" {
			names[n] = n.Key
			return
		}
		for _, item := range items(n) {
			names[item] = strings.Join(item.Get(s.Rule.Label).Texts(), "")
		}
	})
	return names
}

// enclosing returns the entry of n or of its nearest ancestor that has one.
func enclosing[V any](n *syntax.Node, entries map[*syntax.Node]V) (value V, ok bool) {
	for ; n != nil && !ok; n = n.Parent {
		value, ok = entries[n]
	}
	return value, ok
}

// keyName returns the dotted name of a node, cut to depth keys.
func keyName(n *syntax.Node, depth int) string {
	var names []string
	for _, at := range n.Path() {
		if !at.Joined {
			if depth--; depth < 0 {
				break
			}
		}
		names = append(names, safe(at.Key))
	}
	return strings.Join(names[:min(len(names), 12)], ".")
}

// safe hides a key that is really content, such as an address, a command or a token.
func safe(key string) string {
	const longest = 64
	odd := func(r rune) bool {
		return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_-.:/@$*[]+", r)
	}
	_, host, _ := strings.Cut(strings.TrimPrefix(strings.ReplaceAll(key, "/@", "/"), "@"), "@")
	token := slices.ContainsFunc(strings.FieldsFunc(key, func(r rune) bool { return strings.ContainsRune("_-./", r) }), func(word string) bool {
		return len(word) >= 20 && strings.ContainsAny(word, "0123456789")
	})
	if len(key) > longest || strings.ContainsFunc(key, odd) || strings.Contains(key, "//") || host != "" || token {
		return "…"
	}
	return key
}
