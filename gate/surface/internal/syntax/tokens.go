package syntax

import (
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// tokenKind is what a token of Starlark or Elixir is.
type tokenKind uint8

const (
	noToken tokenKind = iota // beyond either end
	wordToken
	valueToken // a string, an atom or the like
	labelToken // a keyword's name and colon
	openToken
	closeToken
	symbolToken
)

type token struct {
	kind tokenKind
	text string
	line int
	// startsLine marks the first token after a line break, and isSpaced one after any space.
	startsLine, isSpaced bool
	// end is the index of the token that closes this one, or else its own.
	end int
}

// program is a source file as tokens, with the values that its variables are given.
type program struct {
	tokens []token
	open   []int
	// variables holds the tokens of each statement that may give a variable its value.
	variables map[string][]span
	// spent counts the work done, in bytes of text.
	spent int
	err   error
}

// nodeBytes is about the memory that a Node takes.
const nodeBytes = 128

// spanCost is the work of visiting a span, however short, as bytes of text.
const spanCost = 16

// span is the tokens from one index up to another.
type span struct{ from, to int }

func (p *program) at(i int) token {
	if i < 0 || i >= len(p.tokens) {
		return token{}
	}
	return p.tokens[i]
}

// push adds a token, and pairs the brackets.
func (p *program) push(t token) {
	t.end = len(p.tokens)
	switch {
	case len(p.tokens) > limit.Values, len(p.open) > limit.Nesting:
		p.err = limit.ErrExceeded
	case t.kind == openToken:
		p.open = append(p.open, t.end)
	case t.kind == closeToken && len(p.open) == 0:
		p.err = ErrSyntax
	case t.kind == closeToken:
		last := len(p.open) - 1
		p.tokens[p.open[last]].end = t.end
		p.open = p.open[:last]
	}
	p.tokens = append(p.tokens, t)
}

// finish returns the error that scanning met, or ErrSyntax if a bracket is still open.
func (p *program) finish() error {
	if p.err == nil && len(p.open) > 0 {
		return ErrSyntax
	}
	return p.err
}

// until returns the index of the first token of a span, outside its brackets, at which stop holds, or else the span's end.
func (p *program) until(s span, stop func(i int) bool) int {
	for i := s.from; i < s.to; i = p.tokens[i].end + 1 {
		p.spend(1)
		if p.err != nil || p.tokens[i].kind == closeToken || stop(i) {
			return i
		}
	}
	return s.to
}

func (p *program) spend(bytes int) {
	p.spent += bytes
	if p.spent > limit.Text {
		p.err = limit.ErrExceeded
	}
}

func (p *program) bind(name string, value span) {
	if p.variables == nil {
		p.variables = map[string][]span{}
	}
	p.variables[name] = append(p.variables[name], value)
}

// withVariables returns a span, and then each one that its variables take their values from.
func (p *program) withVariables(s span) []span {
	spans, seen := []span{s}, map[string]bool{}
	for next := 0; next < len(spans) && p.err == nil; next++ {
		p.spend(spanCost)
		for i := spans[next].from; i < spans[next].to; i++ {
			t := p.tokens[i]
			p.spend(len(t.text) + 1)
			if t.kind == wordToken && p.variables[t.text] != nil && !seen[t.text] {
				seen[t.text] = true
				spans = append(spans, p.variables[t.text]...)
			}
		}
	}
	return spans
}

// spell returns the text of a span and of its variables, whatever the layout and the comments.
func (p *program) spell(s span) string {
	var out strings.Builder
	for _, s := range p.withVariables(s) {
		for i := s.from; i < s.to && p.err == nil; i++ {
			t := p.tokens[i]
			isLastComma := t.text == "," && p.at(i+1).kind == closeToken
			if i > s.from && p.tokens[i-1].kind == wordToken && t.kind <= labelToken {
				out.WriteByte(' ')
			}
			if !isLastComma {
				out.WriteString(t.text)
			}
		}
		out.WriteByte('\n')
	}
	return strings.TrimSuffix(out.String(), "\n")
}

func isWordByte(c byte) bool {
	return c == '_' || c >= 0x80 || '0' <= c && c <= '9' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
}

func wordEnd(src string, i int) int {
	for i < len(src) && isWordByte(src[i]) {
		i++
	}
	return i
}

// punctuationKind returns the kind of a token of one character that is neither a word nor a quote.
func punctuationKind(c byte) tokenKind {
	switch c {
	case '(', '[', '{':
		return openToken
	case ')', ']', '}':
		return closeToken
	}
	return symbolToken
}

// quoteAt returns the one or three quotes that start a string at i.
func quoteAt(src string, i int) string {
	if i+2 < len(src) && src[i+1] == src[i] && src[i+2] == src[i] {
		return src[i : i+3]
	}
	return src[i : i+1]
}
