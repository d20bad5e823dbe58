package code

import (
	"iter"
	"slices"
	"strings"
)

// This file splits a build file into passages: pieces of text that know their lines.

// passage is a piece of a file, with its first and last line.
type passage struct {
	text        text
	first, last int
}

// passages splits a file into lines. One that ends in a backslash goes on, and keeps its line break.
func passages(src text) []passage { return slices.Collect(eachPassage(src)) }

func eachPassage(src text) iter.Seq[passage] {
	return func(yield func(passage) bool) {
		whole := src.source()
		start, end, first, number := 0, 0, 1, 0
		for line := range strings.Lines(whole) {
			number++
			end += len(line)
			line = strings.TrimSuffix(line, "\n")
			backslashes := len(line) - len(strings.TrimRight(line, `\`))
			if backslashes%2 == 1 && end < len(whole) {
				continue
			}
			if !yield(passage{fragment(strings.TrimSuffix(whole[start:end], "\n")), first, number}) {
				return
			}
			start, first = end, number+1
		}
	}
}

// joined returns the passage as one line.
func (p passage) joined() string { return strings.ReplaceAll(p.text.source(), "\\\n", " ") }

// mergePassages returns lines as one passage, in which each keeps its number.
func mergePassages(lines []passage) passage {
	var out strings.Builder
	at := lines[0].first
	for i, line := range lines {
		if i > 0 {
			out.WriteString(strings.Repeat("\n", max(1, line.first-at)))
		}
		out.WriteString(line.text.source())
		at = line.last
	}
	return passage{fragment(out.String()), lines[0].first, at}
}

func isIndented(line passage) bool {
	return strings.IndexAny(line.text.source(), " \t") == 0 || line.text.isEmpty()
}

// dedented returns a passage without the indentation of its first line.
func dedented(p passage) passage {
	src := p.text.source()
	rest := strings.TrimLeft(src, " \t")
	p.text = fragment(strings.ReplaceAll(rest, "\n"+src[:len(src)-len(rest)], "\n"))
	return p
}
