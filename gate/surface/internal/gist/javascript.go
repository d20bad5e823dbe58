package gist

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"
)

var (
	// jsOpeners are the tokens that a value or a statement must follow, so that a line break after one means nothing.
	jsOpeners = []js.TokenType{
		js.OpenParenToken, js.OpenBracketToken, js.OpenBraceToken, js.CommaToken, js.SemicolonToken, js.ColonToken,
		js.EqToken, js.ArrowToken, js.AndToken, js.OrToken, js.NullishToken,
	}
	// jsClosers are the tokens before which a line break means nothing.
	jsClosers = []js.TokenType{js.CloseParenToken, js.CloseBracketToken, js.CloseBraceToken, js.DotToken, js.OptChainToken}
	// jsValues end a value.
	jsValues = []js.TokenType{js.IdentifierToken, js.StringToken, js.CloseBracketToken, js.CloseParenToken}

	jsSelf = regexp.MustCompile(`(?i)(read\w*|open\w*|file)\(\s*(new URL\(|[\w.]*fileURLToPath\()?` +
		`(__filename|import\.meta\.(url|filename|path)|process\.argv\[1\])`)
)

// jsReader follows the tokens closely enough to tell a regular expression from a division, or to know that it can't.
type jsReader struct {
	*program
	// previous is the last token, and isMember says that a dot came before it.
	previous js.TokenType
	isMember bool
	// isNegation tells !a from TypeScript's a!.
	isNegation bool
	// hasBreak is set after a line break, which may stand for a semicolon.
	hasBreak bool
	// afterKeyword says of each open parenthesis whether a keyword came before it, and closedKeyword of the last closed one.
	afterKeyword  []bool
	closedKeyword bool
}

// readJavaScript keeps the tokens of JavaScript or TypeScript, and the line breaks that could end a statement.
func readJavaScript(p *program) bool {
	if jsSelf.MatchString(p.src) {
		return false
	}
	r := jsReader{program: p, previous: js.SemicolonToken}
	input := parse.NewInputString(p.src)
	lexer := js.NewLexer(input)
	if strings.HasPrefix(p.src, "#!") {
		input.Move(lineEnd(p.src, 0))
		p.addComment(0, input.Offset())
	}
	for input.Offset() < len(p.src) {
		input.Skip()
		start := input.Offset()
		kind, _ := lexer.Next()
		switch {
		case kind != js.DivToken && kind != js.DivEqToken, r.isAfterValue():
		case r.isBeforeValue():
			kind, _ = lexer.RegExp()
		default:
			return false
		}
		if !r.take(kind, start, input.Offset()) {
			return false
		}
	}
	return true
}

// isAfterValue reports whether an operator surely comes next.
func (r *jsReader) isAfterValue() bool {
	isValue := slices.Contains(jsValues, r.previous) || js.IsNumeric(r.previous) || r.isMember
	endsCondition := r.previous == js.CloseParenToken && r.closedKeyword
	return isValue && !endsCondition && !r.hasBreak
}

// isBeforeValue reports whether a value surely comes next.
func (r *jsReader) isBeforeValue() bool {
	isReturn := r.previous == js.ReturnToken && !r.isMember
	return slices.Contains(jsOpeners, r.previous) || r.previous == js.QuestionToken || r.isNegation || isReturn
}

func (r *jsReader) take(kind js.TokenType, start, end int) bool {
	text := r.src[start:end]
	switch kind {
	case js.ErrorToken:
		return false
	case js.WhitespaceToken:
		return true
	case js.LineTerminatorToken:
		r.hasBreak = true
		return true
	case js.CommentToken, js.CommentLineTerminatorToken:
		r.hasBreak = r.hasBreak || kind == js.CommentLineTerminatorToken
		r.addComment(start, end)
		return text[0] == '/' // <!-- is a comment only in a script that is no module
	case js.LtToken:
		if !r.isAfterValue() { // in the text of JSX, slashes and quotes mean nothing
			return false
		}
	case js.OpenParenToken:
		r.afterKeyword = append(r.afterKeyword, js.IsReservedWord(r.previous) && r.previous != js.ReturnToken)
	case js.CloseParenToken:
		last := len(r.afterKeyword) - 1
		if last < 0 {
			return false
		}
		r.closedKeyword, r.afterKeyword = r.afterKeyword[last], r.afterKeyword[:last]
	}
	if r.hasBreak && !slices.Contains(jsOpeners, r.previous) && !slices.Contains(jsClosers, kind) {
		r.addCode("\n")
	}
	r.addCode(text)
	r.isNegation = kind == js.NotToken && r.isBeforeValue()
	r.isMember = js.IsIdentifierName(kind) && (r.previous == js.DotToken || r.previous == js.OptChainToken)
	r.previous, r.hasBreak = kind, false
	return true
}
