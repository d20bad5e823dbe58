package expression

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// longestPath is far above any real property's name. A path grows no further.
const longestPath = 256

// Parse reads an expression without its braces. Of a malformed one, every property may be part of the result.
func Parse(src string) Expression {
	p := parser{rest: src}
	p.advance()
	value := p.either()
	isMalformed := p.token != ""
	for p.token != "" {
		p.advance()
		p.either()
	}
	if isMalformed {
		value = Value{Paths: p.reads}
	}
	return Expression{p.reads, value}
}

type parser struct {
	// token is the next one, or "" at the end. A string keeps its quotes.
	token, rest string
	depth       int
	reads       []Path
}

func isNamePart(r rune) bool {
	return r == '_' || r == '-' || '0' <= r && r <= '9' || 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z'
}

func isName(token string) bool { return token != "" && isNamePart(rune(token[0])) }

func isString(token string) bool { return strings.HasPrefix(token, "'") }

var (
	comparisons = []string{"==", "!=", "<=", ">=", "<", ">"}
	operators   = append([]string{"&&", "||"}, comparisons...)
	// passingFunctions return their arguments' text. The others return a boolean or a hash.
	passingFunctions = []string{"format", "join", "tojson", "fromjson", "case"}
)

// advance returns the token, and reads the next.
func (p *parser) advance() (token string) {
	src := strings.TrimSpace(p.rest)
	length := min(1, len(src))
	switch {
	case isString(src):
		length = stringLength(src)
	case isName(src):
		length = len(src) - len(strings.TrimLeftFunc(src, isNamePart))
	case len(src) > 1 && slices.Contains(operators, src[:2]):
		length = 2
	}
	token, p.token, p.rest = p.token, src[:length], src[length:]
	return token
}

// stringLength measures a string, in which a quote is written twice.
func stringLength(src string) int {
	for i := 1; i < len(src); i++ {
		if strings.HasPrefix(src[i:], "''") {
			i++
		} else if src[i] == '\'' {
			return i + 1
		}
	}
	return len(src)
}

func (p *parser) accept(tokens ...string) bool {
	isNext := slices.Contains(tokens, p.token)
	if isNext {
		p.advance()
	}
	return isNext
}

func (v Value) or(other Value) Value {
	return Value{append(v.Paths, other.Paths...), append(v.Texts, other.Texts...), v.IsFalse && other.IsFalse}
}

// either reads a || b.
func (p *parser) either() Value {
	if p.depth > limit.Nesting {
		return Value{}
	}
	p.depth++
	value := p.both()
	for p.accept("||") {
		value = value.or(p.both())
	}
	p.depth--
	return value
}

// both reads a && b. The result is b, unless a is false or empty.
func (p *parser) both() Value {
	value := p.comparison()
	for p.accept("&&") {
		if next := p.comparison(); !value.IsFalse {
			value = next
		}
	}
	return value
}

func (p *parser) comparison() Value {
	value := p.negation()
	for p.accept(comparisons...) {
		p.negation()
		value = Value{}
	}
	return value
}

func (p *parser) negation() Value {
	signs := 0
	for p.accept("!") {
		signs++
	}
	isTrue := strings.EqualFold(p.token, "true")
	value := p.operand()
	switch {
	case signs == 0:
		return value
	case signs%2 == 0:
		return Value{IsFalse: value.IsFalse}
	}
	return Value{IsFalse: isTrue}
}

func (p *parser) operand() Value {
	switch {
	case isString(p.token):
		text := strings.TrimSuffix(p.advance()[1:], "'")
		return Value{Texts: []string{strings.ReplaceAll(text, "''", "'")}, IsFalse: text == ""}
	case p.accept("("):
		value := p.either()
		p.accept(")")
		return value.at(p.properties())
	case !isName(p.token):
		return Value{}
	}
	name := strings.ToLower(p.advance())
	if p.accept("(") {
		return p.call(name).at(p.properties())
	}
	path := Path(name) + p.properties()
	switch {
	case path == "false", path == "null", path == "0":
		return Value{IsFalse: true}
	case path == "true", strings.ContainsAny(name[:1], "-0123456789"):
		return Value{}
	}
	p.reads = append(p.reads, path)
	return Value{Paths: []Path{path}}
}

func (p *parser) call(function string) (value Value) {
	for isOpen := true; isOpen; isOpen = p.accept(",") {
		value = value.or(p.either())
	}
	p.accept(")")
	if !slices.Contains(passingFunctions, function) {
		return Value{}
	}
	return value
}

// properties reads any .name and [index] that follow.
func (p *parser) properties() (path Path) {
	for {
		name := "*"
		switch {
		case p.accept("."):
			name = p.advance()
		case p.accept("["):
			if index := p.either(); index.Paths == nil && len(index.Texts) == 1 && !strings.Contains(index.Texts[0], "{") {
				name = index.Texts[0]
			}
			p.accept("]")
		default:
			return path
		}
		if len(path)+len(name) < longestPath {
			path += Path("." + strings.ToLower(name))
		}
	}
}

// at returns some properties of a value.
func (v Value) at(properties Path) Value {
	if properties == "" {
		return v
	}
	var paths []Path
	for _, path := range v.Paths {
		if len(path) < longestPath {
			path += properties
		}
		paths = append(paths, path)
	}
	return Value{Paths: paths}
}
