package code

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"
)

// token is a name, a string, a punctuation mark or the end of a line. Comments and spaces make none.
type token struct {
	kind tokenKind
	// source is as written: a string has its prefix and quotes.
	source string
	// line counts from 1 in the text that was split.
	line int
}

type tokenKind uint8

const (
	nameToken tokenKind = iota + 1 // also a keyword or a number
	stringToken
	markToken
)

var lineEnd = token{kind: markToken, source: "\n"}

func (t token) endsLine() bool { return t.source == lineEnd.source }

// startsWith reports whether the first tokens are written so.
func startsWith(tokens []token, sources ...string) bool {
	if len(tokens) < len(sources) {
		return false
	}
	return slices.EqualFunc(tokens[:len(sources)], sources, func(t token, source string) bool { return t.source == source })
}

// skip returns the tokens from the first that isn't one of the marks.
func skip(tokens []token, marks ...string) []token {
	for len(tokens) > 0 && slices.Contains(marks, tokens[0].source) {
		tokens = tokens[1:]
	}
	return tokens
}

// bytesPerToken is usual for a program.
const bytesPerToken = 5

// tokenize splits Python, or the arguments of a call in any language. It stops at a string that has no end.
func tokenize(lang Lang, src string) (tokens []token, complete bool) {
	return appendTokens(make([]token, 0, len(src)/bytesPerToken), lang, src)
}

func appendTokens(tokens []token, lang Lang, src string) (_ []token, complete bool) {
	whole, lines := src, lineCounter{src: src}
	for src != "" {
		if src[0] == ' ' || src[0] == '\t' || src[0] == '\f' {
			src = src[1:]
			continue
		}
		name := nameLength(src)
		next := token{kind: markToken, source: src[:1]}
		switch {
		case strings.HasPrefix(src, "\\\n") || strings.HasPrefix(src, "\\\r"):
			src = strings.TrimPrefix(strings.TrimPrefix(src[1:], "\r"), "\n")
			continue
		case src[0] == '#' || lang != Python && strings.HasPrefix(src, "//"):
			src = src[endOfLine(src):]
			continue
		case src[0] == '\r':
			next = lineEnd
		case name < len(src) && isQuote(src[name]) && isStringPrefix(src[:name]):
			length, closed := stringLength(lang, src[name:])
			next = token{stringToken, src[:name+length], lines.at(len(whole) - len(src))}
			if !closed {
				return append(tokens, next), false
			}
		case name > 0:
			next = token{nameToken, src[:name], lines.at(len(whole) - len(src))}
		}
		tokens = append(tokens, next)
		src = src[len(next.source):]
	}
	return tokens, true
}

// lineCounter turns rising offsets into lines.
type lineCounter struct {
	src string
	// next is the offset at which the line after the counted ones starts.
	next, lines int
}

func (c *lineCounter) at(offset int) int {
	for c.next <= offset {
		line, _, _ := strings.Cut(c.src[c.next:], "\n")
		c.next += len(line) + 1
		c.lines++
	}
	return c.lines
}

// numberedLines yields each line with its line break, numbered from 1.
func numberedLines(src string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(src) {
			number++
			if !yield(number, line) {
				return
			}
		}
	}
}

func endOfLine(src string) int {
	end := strings.IndexAny(src, "\r\n")
	if end < 0 {
		return len(src)
	}
	return end
}

// nameLength is identifierLength for languages whose names may have any letter.
func nameLength(src string) int {
	end := identifierLength(src)
	for end < len(src) && src[end] >= utf8.RuneSelf {
		end += 1 + identifierLength(src[end+1:])
	}
	return end
}

func isIdentifier(name string) bool { return name != "" && identifierLength(name) == len(name) }

func identifierLength(s string) (i int) {
	for i < len(s) && (s[i] == '_' || '0' <= s[i] && s[i] <= '9' || 'a' <= s[i] && s[i] <= 'z' || 'A' <= s[i] && s[i] <= 'Z') {
		i++
	}
	return i
}

func isQuote(c byte) bool { return c == '"' || c == '\'' || c == '`' }

// isStringPrefix reports whether a name belongs to the string after it, as in f"" or rb"".
func isStringPrefix(name string) bool {
	return len(name) <= 2 && strings.Trim(name, "bfrtuBFRTU") == ""
}

// openingQuote returns the one or three quotes that src starts with.
func openingQuote(src string) string {
	if len(src) >= 3 && src[1] == src[0] && src[2] == src[0] {
		return src[:3]
	}
	return src[:1]
}

// stringLength returns the length of the string that src starts with.
func stringLength(lang Lang, src string) (length int, closed bool) {
	quote := openingQuote(src)
	oneLine := lang == Python && len(quote) == 1
	for i := len(quote); i < len(src); i++ {
		switch {
		case strings.HasPrefix(src[i:], "\\\r\n"):
			i += 2
		case src[i] == '\\':
			i++
		case src[i] == quote[0] && strings.HasPrefix(src[i:], quote):
			return i + len(quote), true
		case src[i] == '\n' && oneLine:
			return i, false
		}
	}
	return len(src), false
}

// parts returns a string's prefix in lower case, and what is between its quotes.
func (t token) parts() (prefix, body string) {
	start := identifierLength(t.source)
	quote := openingQuote(t.source[start:])
	return strings.ToLower(t.source[:start]), strings.TrimSuffix(t.source[start+len(quote):], quote)
}

// value returns what a string says. Whatever is in braces is taken for an interpolation, and is unknown.
func (t token) value() text { return t.valueWith(nil) }

// valueWith is value, with the interpolated constants filled in.
func (t token) valueWith(known constants) text {
	prefix, body := t.parts()
	if !strings.ContainsAny(body, `{\`) {
		return fragment(body)
	}
	raw, lastBrace := strings.Contains(prefix, "r"), strings.LastIndexByte(body, '}')
	var out strings.Builder
	for i, braces := 0, 0; i < len(body); i++ {
		c := body[i]
		switch {
		case c == '{' && i < lastBrace:
			if braces == 0 {
				name, _, _ := strings.Cut(body[i+1:], "}")
				value, _ := known.of(name)
				out.WriteString(cmp.Or(value, unknown).source())
			}
			braces++
		case c == '}' && braces > 0:
			braces--
		case braces > 0, (c == '$' || c == '#') && strings.HasPrefix(body[i+1:], "{"):
		case c == '\\' && i+1 < len(body) && !raw:
			i++
			out.WriteString(escapes.Replace(body[i : i+1]))
		default:
			out.WriteByte(c)
		}
	}
	return fragment(out.String())
}

// escapes gives what a character means after a backslash.
var escapes = strings.NewReplacer("n", "\n", "t", "\t", "\n", "")
