package code

import (
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// javascript reads JavaScript and TypeScript. What the lexer can't take is searched instead.
func (r *Reader) javascript(src text) {
	lexer := jsLexer{src: src.source(), levels: []jsLevel{{}}, lines: lineCounter{src: src.source()}}
	lexer.quoted = r.quotedIn(JavaScript, src)
	lexer.quoted.loadsFiles = src.hasWord("e", "val(") || src.hasWord("runIn", "ThisContext(")
	var unread string
	withTokenList(src.source(), func(empty []token) []token {
		lexer.levels[0].tokens = empty
		unread = lexer.run()
		r.calls(JavaScript, lexer.levels[0].tokens)
		return lexer.levels[0].tokens
	})
	r.calls(JavaScript, lexer.embedded)
	if unread != "" {
		// Empty lines stand in for what was read, so that the rest keeps its numbers.
		rest := fragment(strings.Repeat("\n", strings.Count(strings.TrimSuffix(src.source(), unread), "\n")) + unread)
		r.search(JavaScript, rest)
		r.quotedInLines(JavaScript, rest)
	}
}

// jsLexer adds what the library leaves to a parser: whole templates, and telling a regular expression from a division.
type jsLexer struct {
	src    string
	lines  lineCounter
	quoted *quotedNames
	// levels are the file and each template that is open, and embedded is the code inside the finished templates.
	levels   []jsLevel
	embedded []token

	// keepsAll is set where every token is wanted. The text of JSX is then taken for code.
	keepsAll bool

	previous js.TokenType
	// afterValue is set where an operator may follow, so that / divides and < compares.
	afterValue bool
	// conditions says of each open parenthesis whether a statement follows it, as in if (a) /b/.test(c).
	conditions []bool
}

type jsLevel struct {
	start  int
	tokens []token
	// wanted is how many more tokens may belong to a call. It stays at 1 to the end of a list of strings.
	wanted int
}

// symbolsAsLetters lets the library take a value that isn't known for a name.
var symbolsAsLetters = strings.NewReplacer("\x01", "_", "\x02", "_", "\x03", "_", "\x04", "_", "\x05", "_", "\x06", "_")

// run collects the tokens, and returns the source that it couldn't read.
func (l *jsLexer) run() (unread string) {
	src := l.src
	if l.keepsAll {
		src = symbolsAsLetters.Replace(src)
	}
	withBytes(src, func(copied []byte) { unread = l.read(parse.NewInputBytes(copied)) })
	return unread
}

func (l *jsLexer) read(input *parse.Input) (unread string) {
	lexer := js.NewLexer(input)
	if strings.HasPrefix(l.src, "#!") {
		input.Move(endOfLine(l.src))
	}
	for input.Offset() < len(l.src) {
		if input.Peek(0) == '@' {
			input.Move(1) // The library doesn't know decorators.
		}
		input.Skip()
		start := input.Offset()
		kind, _ := lexer.Next()
		if (kind == js.DivToken || kind == js.DivEqToken) && !l.afterValue {
			kind, _ = lexer.RegExp()
		}
		startsJSX := kind == js.LtToken && !l.afterValue && !l.keepsAll
		switch {
		case kind == js.ErrorToken, startsJSX && len(l.levels) > 1:
			return l.src // An earlier token may have been misread, or a template is still open.
		case startsJSX:
			return l.src[start:] // In the text of JSX, quotes and slashes mean nothing.
		}
		l.take(kind, start, input.Offset())
	}
	if len(l.levels) > 1 {
		return l.src
	}
	return ""
}

func (l *jsLexer) take(kind js.TokenType, start, end int) {
	switch kind {
	case js.WhitespaceToken, js.CommentToken:
		return
	case js.LineTerminatorToken, js.CommentLineTerminatorToken:
		l.emit(lineEnd)
		return
	}
	source, line := l.src[start:end], l.lines.at(start)
	switch kind {
	case js.StringToken, js.TemplateToken:
		l.emit(token{stringToken, source, line})
	case js.TemplateStartToken:
		l.levels = append(l.levels, jsLevel{start: start})
	case js.TemplateMiddleToken:
		l.emit(token{markToken, ";", line})
	case js.TemplateEndToken:
		l.emit(token{markToken, ";", line})
		template := l.levels[len(l.levels)-1]
		l.levels = l.levels[:len(l.levels)-1]
		l.embedded = append(l.embedded, template.tokens...)
		l.emit(token{stringToken, l.src[template.start:end], line})
	default:
		if js.IsIdentifierName(kind) || js.IsNumeric(kind) || kind == js.RegExpToken && l.keepsAll {
			l.emit(token{nameToken, source, line})
		} else {
			l.emit(token{markToken, source, line})
		}
	}
	l.afterValue = l.endsValue(kind)
	l.previous = kind
}

// emit keeps only the tokens that calls will look at, which spares most of the time and memory.
func (l *jsLexer) emit(t token) {
	level := &l.levels[len(l.levels)-1]
	if l.keepsAll {
		if len(l.levels) == 1 { // The code in a template is read later, from the template's text.
			level.tokens = append(level.tokens, t)
		}
		return
	}
	l.quoted.take(t)
	if t.use(JavaScript) != unrelated {
		level.wanted = 1 + limit.CallTokens
	}
	if t.source == "const" || t.source == "let" || t.source == "var" {
		level.wanted = max(level.wanted, longestValue)
	}
	if level.wanted > 0 {
		level.tokens = append(level.tokens, t)
		if level.wanted > 1 || !t.continuesList() {
			level.wanted--
		}
	}
}

// endsValue reports whether an operator may follow the token.
func (l *jsLexer) endsValue(kind js.TokenType) bool {
	switch kind {
	case js.OpenParenToken:
		l.conditions = append(l.conditions, l.previous == js.IfToken || l.previous == js.WhileToken || l.previous == js.ForToken)
		return false
	case js.CloseParenToken:
		last := len(l.conditions) - 1
		if last < 0 {
			return true
		}
		condition := l.conditions[last]
		l.conditions = l.conditions[:last]
		return !condition
	case js.IncrToken, js.DecrToken, js.NotToken:
		return l.afterValue // They come before a value or after one, as TypeScript's a! does.
	case js.StringToken, js.TemplateToken, js.TemplateEndToken, js.RegExpToken, js.CloseBracketToken, js.PrivateIdentifierToken,
		js.ThisToken, js.NullToken, js.TrueToken, js.FalseToken:
		return true
	}
	isProperty := l.previous == js.DotToken || l.previous == js.OptChainToken
	return js.IsIdentifier(kind) || js.IsNumeric(kind) || js.IsReservedWord(kind) && isProperty
}
