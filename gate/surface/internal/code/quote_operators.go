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

// withPlainQuotes returns the lines that have such an operator, and leaves the others empty. It is read after the code as
// written, which alone shows the calls inside an operator, as in eval q{…}.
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
		before := src[copied:at]
		before = before[strings.LastIndexByte(before, '\n')+1:]
		end := open + closing(src[open:])
		if r.spend((len(before) + end - at) / 32) {
			break
		}
		isClosed := end-open > 1 && strings.ContainsAny(src[end-1:end], ")]}")
		// Most operators quote a message, or the names that a module exports. They aren't worth a second reading.
		mayRun := how == quotesCommand || MayNameScript(src[open:end]) || endsInSpawningCall(lang, before)
		if isClosed && mayRun && !endsInStringOrComment(lang, before) {
			out.WriteString(withoutWholeLines(src[copied:at-len(before)], copied > 0) + before)
			out.WriteString(plainlyQuoted(how, src[open+1:end-1]))
			copied, at = end, end-1
		}
	}
	if copied == 0 {
		return text{}
	}
	return fragment(out.String() + src[copied:copied+endOfLine(src[copied:])])
}

// withoutWholeLines keeps only the line breaks of some code, and its first line if that goes on from an operator.
func withoutWholeLines(src string, followsOperator bool) string {
	breaks := strings.Repeat("\n", strings.Count(src, "\n"))
	if followsOperator {
		return src[:endOfLine(src)] + breaks
	}
	return breaks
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

func endsInSpawningCall(lang Lang, line string) bool {
	words := strings.Fields(strings.TrimRight(line, " (*"))
	return len(words) > 0 && useOf(lang, words[len(words)-1]) == spawns
}

func endsInStringOrComment(lang Lang, line string) bool {
	for i := 0; i < len(line); i++ {
		if line[i] == '#' && !strings.HasSuffix(line[:i], "$") { // in Perl, $#a is a list's last index
			return true
		}
		if isQuote(line[i]) {
			length, isClosed := stringLength(lang, line[i:])
			if !isClosed {
				return true
			}
			i += length - 1
		}
	}
	return false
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
