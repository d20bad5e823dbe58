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

func (t token) endsLine() bool { return t.source == "\n" }

func (t token) continuesList() bool { return t.kind == stringToken || t.source == "," || t.endsLine() }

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

// tokenize splits Python, or the arguments of a call in any language. It stops at a string that has no end.
func tokenize(lang Lang, src string) (tokens []token, complete bool) {
	const bytesPerToken = 6
	return appendTokens(make([]token, 0, len(src)/bytesPerToken), lang, src)
}

func appendTokens(tokens []token, lang Lang, src string) (_ []token, complete bool) {
	lines := lineCounter{src: src}
	for at := 0; at < len(src); {
		rest := src[at:]
		next := token{kind: markToken, source: rest[:1]}
		switch c := rest[0]; {
		case c == ' ' || c == '\t' || c == '\f':
			at++
			continue
		case isNameByte[c] || isQuote(c):
			name := nameLength(rest)
			next = token{nameToken, rest[:name], lines.at(at)}
			if name < len(rest) && isQuote(rest[name]) && isStringPrefix(rest[:name]) {
				length, closed := stringLength(lang, rest[name:])
				next.kind, next.source = stringToken, rest[:name+length]
				if !closed {
					return append(tokens, next), false
				}
			}
		case strings.HasPrefix(rest, "\\\n") || strings.HasPrefix(rest, "\\\r"):
			at = len(src) - len(strings.TrimPrefix(strings.TrimPrefix(rest[1:], "\r"), "\n"))
			continue
		case c == '#' || lang != Python && strings.HasPrefix(rest, "//"):
			at += endOfLine(rest)
			continue
		case c == '\r':
			next = lineEnd
		}
		tokens = append(tokens, next)
		at += len(next.source)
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
	if c.next <= offset {
		c.countTo(offset)
	}
	return c.lines
}

func (c *lineCounter) countTo(offset int) {
	for c.next <= offset {
		length := strings.IndexByte(c.src[c.next:], '\n')
		if length < 0 {
			length = len(c.src) - c.next
		}
		c.next += length + 1
		c.lines++
	}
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

// isIdentifierByte is true for the bytes of an ASCII name, and isNameByte also for those of any other letter.
var isIdentifierByte, isNameByte = func() (ascii, wide [256]bool) {
	for c := range len(ascii) {
		ascii[c] = c == '_' || '0' <= c && c <= '9' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
		wide[c] = ascii[c] || c >= utf8.RuneSelf
	}
	return ascii, wide
}()

// nameLength is identifierLength for languages whose names may have any letter.
func nameLength(s string) (i int) {
	for i < len(s) && isNameByte[s[i]] {
		i++
	}
	return i
}

func isIdentifier(name string) bool { return name != "" && identifierLength(name) == len(name) }

func identifierLength(s string) (i int) {
	for i < len(s) && isIdentifierByte[s[i]] {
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
		switch src[i] {
		case '\\':
			if strings.HasPrefix(src[i+1:], "\r\n") {
				i++
			}
			i++
		case quote[0]:
			if strings.HasPrefix(src[i:], quote) {
				return i + len(quote), true
			}
		case '\n':
			if oneLine {
				return i, false
			}
		}
	}
	return len(src), false
}

// parts returns a string's prefix in lower case, and its body.
func (t token) parts() (prefix, body string) {
	return strings.ToLower(t.source[:identifierLength(t.source)]), t.body()
}

// body returns what is between a string's quotes.
func (t token) body() string {
	quoted := t.source[identifierLength(t.source):]
	quote := openingQuote(quoted)
	return strings.TrimSuffix(quoted[len(quote):], quote)
}

// value returns what a string says. Whatever is in braces is taken for an interpolation, and is unknown.
func (t token) value() text { return t.valueWith(nil) }

// valueWith is value, with the interpolated constants filled in.
func (t token) valueWith(known *constants) text {
	prefix, body := t.parts()
	if !strings.ContainsAny(body, `{\`) {
		return fragment(body)
	}
	raw, lastBrace := strings.Contains(prefix, "r"), strings.LastIndexByte(body, '}')
	var out strings.Builder
	out.Grow(len(body))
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
