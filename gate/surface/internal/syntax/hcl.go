package syntax

import (
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// parseHCL nests a block under its type and each of its labels. Expressions are kept as text,
// except that a string, a list of strings and an object are read as such.
func parseHCL(src string) (*Node, error) {
	r := hclReader{src: strings.ReplaceAll(src, "\r\n", "\n")}
	r.lines.src = r.src
	root := &Node{Kind: Map}
	r.body(root, 0)
	if r.err != nil {
		return nil, r.err
	}
	return root, nil
}

type hclReader struct {
	src    string
	at     int
	lines  lineCounter
	tokens int
	err    error
}

func (r *hclReader) fail(err error) {
	if r.err == nil {
		r.err = err
	}
	r.at = len(r.src)
}

func (r *hclReader) body(block *Node, depth int) {
	var names []string
	for {
		token := r.next(0)
		line := r.lines.at(r.at)
		switch {
		case depth+len(names) > limit.Nesting:
			r.fail(limit.ErrExceeded)
			return
		case token == "" || token == "}":
			if len(names) > 0 || (token == "") != (depth == 0) {
				r.fail(ErrSyntax)
			}
			return
		case token == "\n" && len(names) == 0:
		case token == "=" && len(names) == 1:
			block.Add(names[0], r.expression(line))
			names = nil
		case token == "{" && len(names) > 0:
			inner := block
			for _, name := range names {
				inner = inner.Add(name, &Node{Kind: Map, Line: line})
			}
			r.body(inner, depth+len(names))
			names = nil
		case token[0] == '"' || isNameByte(token[0]):
			names = append(names, unquote(token))
		default:
			r.fail(ErrSyntax)
		}
	}
}

func (r *hclReader) expression(line int) *Node {
	var tokens []string
	for depth := 0; ; {
		start := r.at
		token := r.next(0)
		if token == "" || depth == 0 && (token == "\n" || token == "}") {
			r.at = max(start, r.at-len(token))
			break
		}
		switch token {
		case "(", "[", "{":
			depth++
		case ")", "]", "}":
			depth--
		}
		if token != "\n" && token != "," {
			tokens = append(tokens, token)
		}
	}
	for i, token := range tokens {
		if len(token) > 1 && token[0] == '"' {
			tokens[i] = strings.ReplaceAll(token[1:len(token)-1], `\"`, `"`)
			if strings.Contains(token, `\u`) || strings.Contains(token, `\U`) {
				tokens[i] = unquote(token)
			}
		}
	}
	switch last := len(tokens) - 1; {
	case last > 0 && tokens[0] == "[" && tokens[last] == "]":
		return list(tokens[1:last], line)
	case last > 0 && last%3 == 1 && tokens[0] == "{" && tokens[last] == "}":
		object := &Node{Kind: Map, Line: line}
		for i := 1; i < last; i += 3 {
			if tokens[i+1] != "=" {
				return text(strings.Join(tokens, " "), line)
			}
			object.Add(tokens[i], text(tokens[i+2], line))
		}
		return object
	}
	return text(strings.Join(tokens, " "), line)
}

// next returns the next token, or "" at the end. depth counts the interpolations around it.
func (r *hclReader) next(depth int) string {
	if r.tokens++; depth > limit.Nesting || r.tokens > 4*limit.Values {
		r.fail(limit.ErrExceeded)
	}
	for r.at < len(r.src) {
		start, c := r.at, r.src[r.at]
		if end := commentEnd(r.src, start); end > start {
			r.at = end
			continue
		}
		switch r.at++; {
		case c == '#':
			r.at = lineEnd(r.src, start)
			continue
		case c == ' ' || c == '\t':
			continue
		case c == '"':
			r.skipString(depth)
		case strings.HasPrefix(r.src[start:], "<<"):
			r.skipHeredoc(start)
		case isNameByte(c):
			for r.at < len(r.src) && isNameByte(r.src[r.at]) {
				r.at++
			}
		}
		return r.src[start:r.at]
	}
	return ""
}

func (r *hclReader) skipString(depth int) {
	for r.at < len(r.src) {
		switch rest := r.src[r.at:]; {
		case rest[0] == '"':
			r.at++
			return
		case strings.HasPrefix(rest, "$${") || strings.HasPrefix(rest, "%%{"):
			r.at += 3
		case strings.HasPrefix(rest, "${") || strings.HasPrefix(rest, "%{"):
			r.at += 2
			for open := 1; open > 0 && r.at < len(r.src); {
				switch r.next(depth + 1) {
				case "{":
					open++
				case "}":
					open--
				}
			}
		case rest[0] == '\\':
			r.at += 2
		default:
			r.at++
		}
	}
	r.fail(ErrSyntax)
}

func (r *hclReader) skipHeredoc(start int) {
	r.at = lineEnd(r.src, start)
	name := strings.Trim(r.src[start:r.at], "<- \t")
	for r.at < len(r.src) {
		from := r.at + 1
		if r.at = lineEnd(r.src, from); strings.TrimSpace(r.src[from:r.at]) == name {
			return
		}
	}
	r.fail(ErrSyntax)
}

func isNameByte(c byte) bool {
	return c == '_' || c == '-' || c == '.' || c >= 0x80 || '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z'
}
