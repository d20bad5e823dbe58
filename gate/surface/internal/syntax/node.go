// Package syntax reads configuration formats into one kind of tree, keeping lines and duplicate keys.
package syntax

import (
	"hash/maphash"
	"iter"
	"slices"
	"strings"
	"sync/atomic"
	"unicode/utf8"
)

// Kind is the shape of a Node.
type Kind uint8

// The shapes. A Literal is a number, a boolean or null, which a tool can tell from the same text in quotes.
const (
	String Kind = iota
	Literal
	Map
	List
)

// Node is one value of a document.
type Node struct {
	Kind Kind
	// Shadowed marks a key that a later duplicate overrides for most readers.
	Shadowed bool
	// Joined marks a later part of a dotted key.
	Joined bool
	// IsBlock marks a text that starts on the next line and keeps its line breaks.
	IsBlock bool
	Line    int
	// Key is the node's name in its Parent, if that is a Map.
	Key string
	// Text is a scalar's value, or the YAML tag of a Map or List.
	Text   string
	Kids   []*Node
	Parent *Node
	// sum is set once. Comparisons that run at the same time may share a document.
	sum atomic.Uint64
}

// Scalar reports whether the node is a single value.
func (n *Node) Scalar() bool { return n.Kind < Map }

// Get returns the last child with the given key in any letter case, or nil. n may be nil.
func (n *Node) Get(keys ...string) *Node {
	for _, key := range keys {
		if n == nil || n.Kind != Map {
			return nil
		}
		kids := n.Kids
		n = nil
		for _, kid := range kids {
			if !startsDiffer(kid.Key, key) && strings.EqualFold(kid.Key, key) {
				n = kid
			}
		}
	}
	return n
}

// startsDiffer reports whether two keys start with ASCII that differs in more than the bit for case.
func startsDiffer(a, b string) bool {
	const caseBit = 'a' - 'A'
	return a != "" && b != "" && a[0]|b[0] < utf8.RuneSelf && a[0]|caseBit != b[0]|caseBit
}

// Scalars yields every single value at or below n, which may be nil.
func (n *Node) Scalars() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { n.scalars(yield) }
}

func (n *Node) scalars(yield func(*Node) bool) bool {
	if n == nil {
		return true
	}
	if n.Scalar() {
		return yield(n)
	}
	for _, kid := range n.Kids {
		if !kid.scalars(yield) {
			return false
		}
	}
	return true
}

// Texts returns the text of every single value at or below n, which may be nil.
func (n *Node) Texts() []string {
	var texts []string
	for s := range n.Scalars() {
		texts = append(texts, s.Text)
	}
	return texts
}

// Count returns the number of nodes at or below n.
func (n *Node) Count() int {
	count := 1
	for _, kid := range n.Kids {
		count += kid.Count()
	}
	return count
}

// Size estimates the bytes of memory that n takes, with all below it.
func (n *Node) Size() int {
	const nodeSize = 100
	size := nodeSize + len(n.Key) + len(n.Text)
	for _, kid := range n.Kids {
		size += kid.Size()
	}
	return size
}

// Holder returns the node whose key holds n: n itself, or the outermost of the lists around it.
func (n *Node) Holder() *Node {
	for n.Parent != nil && n.Parent.Kind == List {
		n = n.Parent
	}
	return n
}

// Path returns the nodes with keys that lead from the root to n.
func (n *Node) Path() []*Node {
	var path []*Node
	for ; n.Parent != nil; n = n.Parent {
		if n.Parent.Kind == Map {
			path = append(path, n)
		}
	}
	slices.Reverse(path)
	return path
}

// seed is unknown to a document's author, who therefore can't aim for a collision.
var seed = maphash.MakeSeed()

// Sum is equal for equal values, whatever their layout and the order of their distinct keys.
func (n *Node) Sum() uint64 {
	if sum := n.sum.Load(); sum != 0 {
		return sum
	}
	type term struct {
		kind Kind
		text string
		a, b uint64
	}
	kids := n.Kids
	if n.Kind == Map {
		kids = slices.Clone(kids)
		slices.SortStableFunc(kids, func(a, b *Node) int { return strings.Compare(a.Key, b.Key) })
	}
	sum := maphash.Comparable(seed, term{kind: n.Kind, text: n.Text})
	for _, kid := range kids {
		sum = maphash.Comparable(seed, term{text: kid.Key, a: sum, b: kid.Sum()})
	}
	n.sum.Store(sum)
	return sum
}

// Add appends a child under key and returns it.
func (n *Node) Add(key string, kid *Node) *Node {
	kid.Key, kid.Parent = key, n
	n.Kids = append(n.Kids, kid)
	return kid
}

// Bare returns a copy of n without its children.
func (n *Node) Bare() *Node {
	return &Node{Kind: n.Kind, Shadowed: n.Shadowed, Joined: n.Joined, Line: n.Line, Key: n.Key, Text: n.Text}
}

func text(s string, line int) *Node { return &Node{Text: s, Line: line} }

func list(items []string, line int) *Node {
	n := &Node{Kind: List, Line: line}
	for _, item := range items {
		n.Add("", text(item, line))
	}
	return n
}

// markShadowed flags each key of a map that comes again later.
func (n *Node) markShadowed() {
	const fewKeys = 32 // comparing each pair of them costs less than a set
	if len(n.Kids) <= fewKeys {
		for i, kid := range n.Kids {
			kid.Shadowed = slices.ContainsFunc(n.Kids[i+1:], func(later *Node) bool { return later.Key == kid.Key })
		}
		return
	}
	seen := make(map[string]bool, len(n.Kids))
	for _, kid := range slices.Backward(n.Kids) {
		kid.Shadowed, seen[kid.Key] = seen[kid.Key], true
	}
}

// tables finds the maps that dotted keys and repeated headings add to.
type tables map[tableKey]*Node

type tableKey struct {
	parent *Node
	key    string
}

func (t tables) open(parent *Node, key string, kind Kind, line int) *Node {
	at := tableKey{parent, key}
	if t[at] == nil {
		t[at] = parent.Add(key, &Node{Kind: kind, Line: line})
	}
	return t[at]
}
