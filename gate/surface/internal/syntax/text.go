package syntax

import (
	"iter"
	"strconv"
	"strings"
)

// numbered yields lines that end in LF, CRLF or a lone CR. Only LF advances the number, as in a diff.
func numbered(src string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(src) {
			number++
			for part := range strings.SplitSeq(strings.TrimRight(line, "\r\n"), "\r") {
				if !yield(number, part) {
					return
				}
			}
		}
	}
}

// IsLineBreak reports whether Python ends a line at r, other than at LF.
func IsLineBreak(r rune) bool {
	return '\v' <= r && r <= '\r' || '\x1c' <= r && r <= '\x1e' || r == '\u0085' || r == '\u2028' || r == '\u2029'
}

// splitsUnevenly reports whether a line has text on both sides of a break that only some readers honour.
func splitsUnevenly(src string) bool {
	for _, line := range numbered(src) {
		if strings.ContainsFunc(strings.TrimSpace(line), IsLineBreak) {
			return true
		}
	}
	return false
}

// statements yields trimmed lines, without the blank ones and those that start with a comment mark.
func statements(src, comments string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for number, line := range numbered(src) {
			line = strings.TrimSpace(line)
			skipped := line == "" || strings.Contains(comments, line[:1])
			if !skipped && !yield(number, line) {
				return
			}
		}
	}
}

// continued joins each line that ends in an unescaped backslash to the next.
// Each line first goes through clean, which is told whether it continues another.
func continued(src string, clean func(line string, continuing bool) string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		var parts []string
		first := 0
		for number, line := range numbered(src) {
			line = clean(line, parts != nil)
			if parts == nil {
				first = number
			}
			backslashes := len(line) - len(strings.TrimRight(line, `\`))
			if backslashes%2 == 1 {
				parts = append(parts, line[:len(line)-1])
				continue
			}
			if parts != nil {
				line, parts = strings.Join(append(parts, line), ""), nil
			}
			if !yield(first, line) {
				return
			}
		}
		if parts != nil {
			yield(first, strings.Join(parts, ""))
		}
	}
}

// cutAny splits at the first of the separators and trims both sides.
func cutAny(s, separators string) (before, rest string) {
	i := strings.IndexAny(s, separators)
	if i < 0 {
		return strings.TrimSpace(s), ""
	}
	return strings.TrimSpace(s[:i]), strings.TrimSpace(s[i+1:])
}

func unquote(s string) string {
	if len(s) < 2 || s[0] != s[len(s)-1] || s[0] != '"' && s[0] != '\'' {
		return s
	}
	if plain, err := strconv.Unquote(s); err == nil {
		return plain
	}
	return s[1 : len(s)-1]
}

// stringEnd returns the offset after the quoted string that starts at i.
func stringEnd(src string, i int) int {
	quote := src[i]
	for i++; i < len(src); i++ {
		switch src[i] {
		case '\\':
			i++
		case quote:
			return i + 1
		}
	}
	return len(src)
}

// commentEnd returns the offset after the // or /* comment that starts at i, or i if none does.
func commentEnd(src string, i int) int {
	switch {
	case strings.HasPrefix(src[i:], "//"):
		return lineEnd(src, i)
	case strings.HasPrefix(src[i:], "/*"):
		return after(src, i+2, "*/")
	}
	return i
}

func lineEnd(src string, i int) int {
	if n := strings.IndexByte(src[i:], '\n'); n >= 0 {
		return i + n
	}
	return len(src)
}

// after returns the offset after the first mark from i on, or the end of src.
func after(src string, i int, mark string) int {
	if n := strings.Index(src[i:], mark); n >= 0 {
		return i + n + len(mark)
	}
	return len(src)
}

// lineCounter turns offsets into lines, cheaply when they come in order.
type lineCounter struct {
	src           string
	offset, lines int
}

func (c *lineCounter) at(offset int) int {
	if offset < c.offset {
		c.lines -= strings.Count(c.src[offset:c.offset], "\n")
	} else {
		c.lines += strings.Count(c.src[c.offset:offset], "\n")
	}
	c.offset = offset
	return c.lines + 1
}
