package code

import "strings"

// This file rewrites the operators with which Ruby and Perl quote words, such as %w[a b] and qx{a}, as plain strings.

// quoting is what such an operator makes of its text.
type quoting uint8

const (
	quotesString quoting = iota + 1
	quotesWords
	quotesCommand
)

var quoteOperators = map[Lang]map[string]quoting{
	Ruby: {"%": quotesString, "%q": quotesString, "%Q": quotesString, "%w": quotesWords, "%W": quotesWords, "%x": quotesCommand},
	Perl: {"q": quotesString, "qq": quotesString, "qw": quotesWords, "qx": quotesCommand},
}

// withPlainQuotes keeps the line breaks.
func (r *Reader) withPlainQuotes(lang Lang, code text) text {
	first := byte('%')
	if lang == Perl {
		first = 'q'
	}
	src := code.source()
	var out strings.Builder
	copied := 0
	for at := 0; ; at++ {
		skipped := strings.IndexByte(src[at:], first)
		if skipped < 0 {
			break
		}
		at += skipped
		how, open := quoteOperatorAt(lang, src, at)
		if how == 0 {
			continue
		}
		end := open + closing(src[open:])
		if r.spend((end - open) / 32) {
			break
		}
		if isClosed := end-open > 1 && strings.ContainsAny(src[end-1:end], ")]}"); isClosed {
			out.WriteString(src[copied:at] + plainlyQuoted(how, src[open+1:end-1]))
			copied, at = end, end-1
		}
	}
	if copied == 0 {
		return code
	}
	return fragment(out.String() + src[copied:])
}

// quoteOperatorAt returns the kind of the operator at an offset, or 0, and the offset of its bracket.
func quoteOperatorAt(lang Lang, src string, at int) (how quoting, open int) {
	startsValue := at == 0 || strings.ContainsAny(src[at-1:at], " \t\n(,=[*")
	if !startsValue {
		return 0, 0
	}
	open = at + 1 + identifierLength(src[at+1:])
	if open == len(src) || !strings.ContainsAny(src[open:open+1], "([{") {
		return 0, 0
	}
	return quoteOperators[lang][src[at:open]], open
}

func plainlyQuoted(how quoting, body string) string {
	quoted := func(s string) string { return `"` + strings.ReplaceAll(s, `"`, `\"`) + `"` }
	switch how {
	case quotesCommand:
		return "system(" + quoted(body) + ")"
	case quotesWords:
		lines := convert(strings.Split(body, "\n"), func(line string) string {
			return strings.Join(convert(strings.Fields(line), func(word string) string { return quoted(word) + "," }), "")
		})
		return "[" + strings.Join(lines, "\n") + "]"
	}
	return quoted(body)
}
