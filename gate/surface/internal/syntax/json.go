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
			if comment := strings.TrimRight(src[i:end], "\r"); strings.HasPrefix(comment, "//") && strings.ContainsAny(comment, "\r\u2028\u2029") {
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
			if depth++; depth > limit.Nesting {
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
	value, err := hujson.Parse(append(append(make([]byte, 0, len(src)+1), src...), '\n'))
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

var requoted = strings.NewReplacer(`\\`, `\\`, `\'`, `'`, `\"`, `\"`, `\/`, `/`, `"`, `\"`)

// parseJSON5 rewrites the text as flow-style YAML, which also allows bare keys and either quote.
func parseJSON5(src string) (*Node, error) {
	var out strings.Builder
	for i := 0; i < len(src); {
		end := commentEnd(src, i)
		switch c := src[i]; {
		case end > i:
			if strings.ContainsAny(strings.TrimRight(src[i:end], "\r"), "\u2028\u2029") {
				return nil, ErrSyntax
			}
			if cr := strings.IndexByte(src[i:end], '\r'); cr > 0 && src[i+1] == '/' {
				end = i + cr
			}
			out.WriteString(" " + strings.Repeat("\n", strings.Count(src[i:end], "\n")))
		case c == '"' || c == '\'':
			end = stringEnd(src, i)
			out.WriteString(`"` + requoted.Replace(src[i+1:max(i+1, end-1)]) + `"`)
		case c == ':':
			out.WriteString(": ")
		case c == '\\' || c == '#':
			return nil, ErrSyntax
		case c == '\t':
			out.WriteByte(' ')
		default:
			out.WriteByte(c)
		}
		i = max(end, i+1)
	}
	return parseYAML(out.String())
}

func parseRC(src string) (*Node, error) {
	if root, err := parseJSON(src); err == nil {
		return root, nil
	}
	return parseYAML(src)
}

// stringEnd returns the offset after the quoted string that starts at i.
func stringEnd(src string, i int) int {
	quote := src[i]
	for i++; i < len(src); i++ {
		switch src[i] {
		case '\\':
			i++
		case quote:
			return i + 1
		}
	}
	return len(src)
}

// commentEnd returns the offset after the // or /* comment that starts at i, or i if none does.
func commentEnd(src string, i int) int {
	switch {
	case strings.HasPrefix(src[i:], "//"):
		return lineEnd(src, i)
	case strings.HasPrefix(src[i:], "/*"):
		return after(src, i+2, "*/")
	}
	return i
}

func lineEnd(src string, i int) int {
	if n := strings.IndexByte(src[i:], '\n'); n >= 0 {
		return i + n
	}
	return len(src)
}

// after returns the offset after the first mark from i on, or the end of src.
func after(src string, i int, mark string) int {
	if n := strings.Index(src[i:], mark); n >= 0 {
		return i + n + len(mark)
	}
	return len(src)
}
