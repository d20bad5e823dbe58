package syntax

import (
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// parseTOML uses the library's syntax tree, as its decoder keeps no lines.
func parseTOML(src string) (*Node, error) {
	if tomlDepth(src) > limit.Nesting {
		return nil, limit.ErrExceeded
	}
	var p unstable.Parser
	p.Reset([]byte(src))
	r := tomlReader{tables: tables{}, lines: lineCounter{src: src}}
	root := &Node{Kind: Map}
	table := root
	for p.NextExpression() && !r.exceeded {
		switch e := p.Expression(); e.Kind {
		case unstable.KeyValue:
			r.keyValue(table, e)
		case unstable.Table:
			parent, key, line := r.descend(root, e)
			table = r.tables.open(parent, key, Map, line)
		case unstable.ArrayTable:
			parent, key, line := r.descend(root, e)
			table = r.tables.open(parent, key, List, line).Add("", &Node{Kind: Map, Line: line})
		}
	}
	switch {
	case r.exceeded:
		return nil, limit.ErrExceeded
	case p.Error() != nil:
		return nil, ErrSyntax
	}
	return root, nil
}

type tomlReader struct {
	tables   tables
	lines    lineCounter
	exceeded bool
}

// descend opens the tables that all but the last part of a dotted key name.
func (r *tomlReader) descend(at *Node, e *unstable.Node) (parent *Node, key string, line int) {
	depth := 0
	for n := at; n != nil; n = n.Parent {
		depth++
	}
	for parts := e.Key(); parts.Next(); depth++ {
		key, line = string(parts.Node().Data), r.lines.at(int(parts.Node().Raw.Offset))
		r.exceeded = r.exceeded || depth > limit.Nesting || len(r.tables) > limit.Values
		if r.exceeded || parts.IsLast() {
			break
		}
		at = r.tables.open(at, key, Map, line)
		if at.Kind == List && len(at.Kids) > 0 {
			at = at.Kids[len(at.Kids)-1]
		}
	}
	return at, key, line
}

func (r *tomlReader) keyValue(table *Node, e *unstable.Node) {
	parent, key, line := r.descend(table, e)
	r.fill(parent.Add(key, &Node{Line: line}), e.Value())
}

func (r *tomlReader) fill(n *Node, value *unstable.Node) {
	switch value.Kind {
	case unstable.InlineTable:
		n.Kind = Map
		for kids := value.Children(); kids.Next() && !r.exceeded; {
			r.keyValue(n, kids.Node())
		}
	case unstable.Array:
		n.Kind = List
		for kids := value.Children(); kids.Next(); {
			item := n.Add("", &Node{Line: n.Line})
			if raw := kids.Node().Raw; raw.Length > 0 {
				item.Line = r.lines.at(int(raw.Offset))
			}
			r.fill(item, kids.Node())
		}
	case unstable.String:
		n.Text = strings.ReplaceAll(string(value.Data), "\r\n", "\n")
	default:
		n.Kind, n.Text = Literal, string(value.Data)
	}
}

// tomlDepth returns the deepest nesting of brackets, which the parser follows by recursion,
// or the most parts in one dotted key.
func tomlDepth(src string) (deepest int) {
	depth, dots := 0, 0
	for i := 0; i < len(src); i++ {
		switch c := src[i]; c {
		case '#':
			i = lineEnd(src, i) - 1
		case '"', '\'':
			i = tomlStringEnd(src, i) - 1
		case '[', '{':
			depth++
		case ']', '}':
			depth--
		case '.':
			dots++
		case '\n', ',', '=':
			dots = 0
		}
		deepest = max(deepest, depth, dots)
	}
	return deepest
}

func tomlStringEnd(src string, i int) int {
	quote := quoteAt(src, i)
	for i += len(quote); i < len(src); i++ {
		if src[i] == '\\' && quote[0] == '"' {
			i++
		} else if strings.HasPrefix(src[i:], quote) && (len(quote) == 1 || !strings.HasPrefix(src[i+1:], quote)) {
			return i + len(quote)
		}
	}
	return len(src)
}
