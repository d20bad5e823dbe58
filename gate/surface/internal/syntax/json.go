package syntax

import (
	"bytes"
	"encoding/json"
	"strings"
	"unicode/utf8"

	"github.com/tdewolff/parse/v2"
	jsontokens "github.com/tdewolff/parse/v2/json"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

func parseJSON(src string) (*Node, error) {
	strict, err := strictJSON(src)
	switch {
	case err != nil:
		return nil, err
	case strict == nil:
		return &Node{Kind: Map}, nil
	case !json.Valid(strict): // the tokenizer accepts more than JSON
		return nil, ErrSyntax
	}
	input := parse.NewInputBytes(strict)
	r := jsonReader{strict: strict, input: input, tokens: jsontokens.NewParser(input), lines: lineCounter{src: src}}
	first := r.next()
	return r.read(first, first.offset), nil
}

// strictJSON returns the text with spaces in place of its comments and trailing commas, or nil if it has no value.
func strictJSON(src string) ([]byte, error) {
	strict := append(make([]byte, 0, len(src)+1), src...) // the tokenizer appends a byte
	depth := 0
	// last is the latest byte outside white space and comments, and comma its offset if it is a comma after a value.
	last, comma := byte(' '), -1
	for i := 0; i < len(src); i++ {
		c := src[i]
		switch c {
		case ' ', '\t', '\r', '\n':
			continue
		case '/':
			end := commentEnd(src, i)
			if end == i {
				break
			}
			if err := blankComment(strict[i:end], src[i:end]); err != nil {
				return nil, err
			}
			i = end - 1
			continue
		case '"':
			i = stringEnd(src, i) - 1
		case '[', '{':
			// The reader recurses, and a stack overflow can't be recovered from.
			depth++
			if depth > limit.Nesting {
				return nil, limit.ErrExceeded
			}
		case ']', '}':
			depth--
			if comma >= 0 {
				strict[comma] = ' '
			}
		}
		comma = -1
		if c == ',' && last != '[' && last != '{' {
			comma = i
		}
		last = c
	}
	if last == ' ' {
		return nil, nil
	}
	return strict, nil
}

// blankComment overwrites a comment's place with spaces. A malformed comment stays, and so makes the JSON invalid.
func blankComment(place []byte, comment string) error {
	isLine := strings.HasPrefix(comment, "//")
	// Editors end a comment at these too, and would read keys that the parser skips.
	if isLine && strings.ContainsAny(strings.TrimRight(comment, "\r"), "\r\u2028\u2029") {
		return ErrSyntax
	}
	isClosed := isLine || strings.HasSuffix(comment[len("/*"):], "*/")
	if isClosed && utf8.ValidString(comment) {
		for i := range place {
			place[i] = ' '
		}
	}
	return nil
}

// jsonReader reads valid JSON. Its nodes share the memory of the source.
type jsonReader struct {
	strict []byte
	input  *parse.Input
	tokens *jsontokens.Parser
	lines  lineCounter
}

type jsonToken struct {
	kind   jsontokens.GrammarType
	text   string
	offset int
}

func (t jsonToken) isEnd() bool {
	return t.kind == jsontokens.EndObjectGrammar || t.kind == jsontokens.EndArrayGrammar
}

func (r *jsonReader) next() jsonToken {
	offset := r.input.Offset()
	kind, token := r.tokens.Next()
	offset += bytes.IndexByte(r.strict[offset:], token[0]) // past white space and a comma
	return jsonToken{kind, r.lines.src[offset : offset+len(token)], offset}
}

// read returns the value that starts with a token, on the line of an offset.
func (r *jsonReader) read(first jsonToken, offset int) *Node {
	n := &Node{Line: r.lines.at(offset)}
	switch first.kind {
	case jsontokens.StartObjectGrammar:
		n.Kind = Map
		for key := r.next(); !key.isEnd(); key = r.next() {
			n.Add(jsonString(key.text), r.read(r.next(), key.offset))
		}
		n.markShadowed()
	case jsontokens.StartArrayGrammar:
		n.Kind = List
		for item := r.next(); !item.isEnd(); item = r.next() {
			n.Add("", r.read(item, item.offset))
		}
	case jsontokens.StringGrammar:
		n.Text = jsonString(first.text)
	default:
		n.Kind, n.Text = Literal, first.text
	}
	return n
}

func jsonString(quoted string) string {
	if !strings.Contains(quoted, `\`) {
		return quoted[1 : len(quoted)-1]
	}
	var text string
	_ = json.Unmarshal([]byte(quoted), &text) // it is known to be valid
	return text
}
