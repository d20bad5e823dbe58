package syntax

import (
	"bytes"
	"strings"

	"github.com/tailscale/hujson"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

func parseJSON(src string) (*Node, error) {
	depth, empty := 0, true
	for i := 0; i < len(src); i++ {
		switch src[i] {
		case ' ', '\t', '\r', '\n':
			continue
		case '/':
			end := commentEnd(src, i)
			// Editors end a comment at these too, and would read keys that the parser skips.
			comment := strings.TrimRight(src[i:end], "\r")
			if strings.HasPrefix(comment, "//") && strings.ContainsAny(comment, "\r\u2028\u2029") {
				return nil, ErrSyntax
			}
			if end > i {
				i = end - 1
				continue
			}
		case '"':
			i = stringEnd(src, i) - 1
		case '[', '{':
			// The parser recurses, and a stack overflow can't be recovered from.
			depth++
			if depth > limit.Nesting {
				return nil, limit.ErrExceeded
			}
		case ']', '}':
			depth--
		}
		empty = false
	}
	if empty {
		return &Node{Kind: Map}, nil
	}
	value, err := hujson.Parse([]byte(src + "\n"))
	if err != nil {
		return nil, ErrSyntax
	}
	return fromJSON(&value, value.StartOffset, &lineCounter{src: src}), nil
}

func fromJSON(v *hujson.Value, offset int, lines *lineCounter) *Node {
	n := &Node{Line: lines.at(offset)}
	switch value := v.Value.(type) {
	case *hujson.Object:
		n.Kind, n.Kids = Map, make([]*Node, 0, len(value.Members))
		for i := range value.Members {
			member := &value.Members[i]
			name, _ := member.Name.Value.(hujson.Literal)
			n.Add(jsonString(name), fromJSON(&member.Value, member.Name.StartOffset, lines))
		}
		n.markShadowed()
	case *hujson.Array:
		n.Kind = List
		for i := range value.Elements {
			n.Add("", fromJSON(&value.Elements[i], value.Elements[i].StartOffset, lines))
		}
	case hujson.Literal:
		if value.Kind() == '"' {
			n.Text = jsonString(value)
		} else {
			n.Kind, n.Text = Literal, string(value)
		}
	}
	return n
}

func jsonString(quoted hujson.Literal) string {
	if bytes.IndexByte(quoted, '\\') < 0 {
		return string(quoted[1 : len(quoted)-1])
	}
	return quoted.String()
}
