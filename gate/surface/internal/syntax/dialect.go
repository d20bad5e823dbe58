package syntax

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// Dialect is a tool's own way to write variables and commands in a common format.
type Dialect uint8

// The dialects. The zero value is a document whose commands are plain shell.
const (
	Task Dialect = iota + 1
	Mise
	Tox
	Maven // also Ant
	MSBuild
)

// The shell variables that stand for what only the reader of commands knows.
const (
	unknownValue = "${_}"
	fileDir      = "${PSScriptRoot}"
	projectDir   = "${_project}"
)

// translation rewrites a copy of a document.
type translation struct {
	// left is how many more bytes may be written, and depth counts the variables inside variables.
	left, depth int
}

// AsShell returns a copy of a document in which commands and variables are written as a shell has them.
// It is only for finding what the document runs. It fails with limit.ErrExceeded.
// Work beyond 64 times the file's size is charged to values, since a change may have many short files.
func (d Dialect) AsShell(root *Node, src string, values *limit.Budget) (*Node, error) {
	if d == 0 {
		return root, nil
	}
	const allowance = 1 << 20 // for a short file with long variables
	free := nodeCost * len(src)
	most := min(free+allowance, limit.Text)
	t := &translation{left: most}
	root = t.clone(root)
	switch d {
	case Task:
		t.taskfile(root)
	case Mise:
		t.mise(root)
	case Tox:
		t.tox(root, src)
	case Maven:
		t.maven(root)
	case MSBuild:
		t.msbuild(root)
	}
	written := most - t.left
	values.Spend(max(0, written-free) / nodeCost)
	if t.spend(0) {
		return nil, limit.ErrExceeded
	}
	return root, nil
}

// spend counts work, and reports whether there has been too much.
func (t *translation) spend(bytes int) bool {
	t.left -= bytes
	return t.left < 0
}

// nodeCost is the work of making or searching for a node, in bytes written.
const nodeCost = 64

func (t *translation) clone(n *Node) *Node {
	copied := n.Bare()
	copied.IsBlock = n.IsBlock
	if t.spend(nodeCost + len(n.Text)) {
		return copied
	}
	for _, kid := range n.Kids {
		copied.Add(kid.Key, t.clone(kid))
	}
	return copied
}

// get is Node.Get, for a search that a document can repeat.
func (t *translation) get(n *Node, key string) *Node {
	if n == nil || t.spend(len(n.Kids)) {
		return nil
	}
	return n.Get(key)
}

// replace rewrites each match of a placeholder, given its groups. A value may hold more placeholders.
func (t *translation) replace(s string, placeholder *lazyregexp.Regexp, valueOf func(groups []string) string) string {
	if t.depth > limit.ShellNesting || t.spend(nodeCost+len(s)) {
		return unknownValue
	}
	if !strings.ContainsAny(s, "{(") { // every placeholder has one
		return s
	}
	t.depth++
	defer func() { t.depth-- }()
	return placeholder.ReplaceAllStringFunc(s, func(match string) string {
		value := valueOf(placeholder.FindStringSubmatch(match))
		if t.spend(nodeCost + len(value)) {
			return unknownValue
		}
		return value
	})
}

// rewrite edits each value at or below n, which may be nil.
func rewrite(n *Node, edit func(string) string) {
	for value := range n.Scalars() {
		value.Text = edit(value.Text)
	}
}

// eachMap calls found for each map at or below n, the outer ones first.
func eachMap(n *Node, found func(*Node)) {
	if n.Kind == Map {
		found(n)
	}
	for _, kid := range n.Kids {
		eachMap(kid, found)
	}
}

// kidsOf returns the children of a node, which may be nil.
func kidsOf(n *Node) []*Node {
	if n == nil {
		return nil
	}
	return n.Kids
}

// take removes the children with one of the keys, and returns them.
func (n *Node) take(keys ...string) (taken []*Node) {
	n.Kids = slices.DeleteFunc(n.Kids, func(kid *Node) bool {
		isTaken := slices.Contains(keys, kid.Key)
		if isTaken {
			taken = append(taken, kid)
		}
		return isTaken
	})
	return taken
}

var notInName = lazyregexp.New(`\W`)

// shellName returns a name that a shell variable can have.
func shellName(name string) string { return notInName.ReplaceAllString(name, "_") }

func shellVariable(name string) string { return "${" + shellName(name) + "}" }

// shellWord keeps an argument in one piece, and its variables as they are.
func shellWord(argument string) string {
	if !strings.ContainsAny(argument, " \t\n;&|()<>'\"") {
		return argument
	}
	return `"` + strings.ReplaceAll(argument, `"`, `\"`) + `"`
}
