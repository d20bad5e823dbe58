// Package expression reads the ${{ expressions }} of GitHub's workflows and actions.
package expression

import (
	"iter"
	"strings"
)

// Path is a property of a context, in lower case and with dots, such as "github.event.issue.title". A computed part is "*".
type Path string

// Expression is what can be told of an expression without its contexts.
type Expression struct {
	// Reads are all the properties that it mentions.
	Reads []Path
	Value
}

// Value is what may become part of a result. What is only compared or tested doesn't.
type Value struct {
	Paths []Path
	// Texts are its literals.
	Texts []string
	// IsFalse means that the result is false whatever the contexts hold.
	IsFalse bool
}

// Embedded is an expression, and the bytes of a text that it takes up with its braces.
type Embedded struct {
	Expression
	Start, End int
}

const opening, closing = "${{", "}}"

// In yields the expressions in a text.
func In(text string) iter.Seq[Embedded] {
	return func(yield func(Embedded) bool) {
		for end := 0; ; {
			skipped := strings.Index(text[end:], opening)
			if skipped < 0 {
				return
			}
			start := end + skipped
			inside := text[start+len(opening):]
			length := lengthOf(inside)
			if length < 0 {
				return
			}
			end = start + len(opening) + length + len(closing)
			if !yield(Embedded{Parse(inside[:length]), start, end}) {
				return
			}
		}
	}
}

// lengthOf returns where an expression ends, or -1. Braces in a string don't end it.
func lengthOf(text string) int {
	inString := false
	for i := range len(text) {
		switch {
		case text[i] == '\'':
			inString = !inString
		case !inString && strings.HasPrefix(text[i:], closing):
			return i
		}
	}
	return -1
}

// Condition reads the value of an "if", whose braces are optional.
func Condition(text string) Expression {
	text = strings.TrimSpace(text)
	for embedded := range In(text) {
		// With more text around it, the result is a string, and so true.
		embedded.IsFalse = embedded.IsFalse && embedded.End-embedded.Start == len(text)
		return embedded.Expression
	}
	return Parse(text)
}
