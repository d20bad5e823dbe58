package provenance

import (
	"iter"
	"strings"
	"unicode"
)

// maxLookBack bounds the text read before a marker, which keeps a scan linear.
const maxLookBack = 96

// position says what stands before a marker on its line.
type position int

const (
	ownClause   position = iota // nothing, decoration, or a finished sentence
	midSentence                 // words
	quoted                      // a quotation mark in a sentence, or an example
)

var clauseEnds = []string{". ", "! ", "? ", "; ", ": ", ", ", "—", "–", " - ", " -- ", "(", ")", "[", "]", ">", "|", "•", "** ", "🤖"}

func positionAfter(before string) position {
	before = before[max(0, len(before)-maxLookBack):]
	lead := strings.TrimRightFunc(before, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	gap := before[len(lead):]
	opensQuote := hasAnySuffix(gap, []string{"`", " '", ` "`}) || lead != "" && strings.TrimRight(gap, `"'“‘`) != gap
	switch {
	case opensQuote, hasAnySuffix(lead, []string{"e.g", "example"}):
		return quoted
	case lead == "", strings.ContainsAny(gap, ".!?>)]—–🤖"):
		return ownClause
	}
	return midSentence
}

// clauseBefore returns the words of the clause that a lower-case text ends in.
func clauseBefore(before string) (lead []string, isQuoted bool) {
	before = before[max(0, len(before)-maxLookBack):]
	start := 0
	for _, end := range clauseEnds {
		at := strings.LastIndex(before, end)
		if at >= 0 {
			start = max(start, at+len(end))
		}
	}
	isInQuotes := strings.Count(before, `"`)%2 == 1 && !strings.HasPrefix(before, `"`)
	isInCode := strings.Count(before, "`")%2 == 1
	return words(before[start:]), isInQuotes || isInCode || positionAfter(before) == quoted
}

func firstSentence(text string) string { return text[:indexOfAny(text, []string{". ", "; ", "! "})] }

func isQuestion(text string) bool {
	sentence := strings.TrimRight(firstSentence(text), "*_") + " "
	return strings.Contains(sentence, "? ")
}

// linesOf yields a text's lines without the unticked boxes, and can be used more than once. A message may have millions
// of lines, so they are never held in a list.
func linesOf(text string) iter.Seq[string] {
	// Agents that quote a message wrongly leave a literal `\n` between its lines.
	for _, end := range []string{`\r\n`, `\n`, "\r\n", "\r", "\x00"} {
		text = strings.ReplaceAll(text, end, "\n")
	}
	return func(yield func(string) bool) {
		for line := range strings.SplitSeq(text, "\n") {
			if !isUntickedBox(line) && !yield(line) {
				return
			}
		}
	}
}

// unwrap joins the lines of a sentence that was wrapped, so that none of them is read as a sentence of its own.
func unwrap(lines iter.Seq[string]) iter.Seq[string] {
	return func(yield func(string) bool) {
		var start strings.Builder // the sentence's lines before last
		last := ""                // so an empty sentence comes first
		for line := range lines {
			if isWrapped(last, line) {
				start.WriteString(last + " ")
			} else {
				if !yield(start.String() + last) {
					return
				}
				start.Reset()
			}
			last = line
		}
		yield(start.String() + last)
	}
}

func isWrapped(line, next string) bool {
	const narrowest = 50
	if strings.LastIndex(line, "[") > strings.LastIndex(line, "]") {
		return true // in a link's text
	}
	if len(line) < narrowest {
		return false
	}
	startsInLowerCase := strings.IndexFunc(strings.TrimLeft(next, " \t"), unicode.IsLower) == 0
	return startsInLowerCase || hasAnySuffix(line, []string{" by", " with", " of", " from"})
}

// withoutComments drops the HTML comments that isExample accepts, since templates explain themselves there.
func withoutComments(text string, isExample func(comment string) bool) string {
	var kept strings.Builder
	for {
		before, rest, _ := strings.Cut(text, "<!--")
		comment, after, closed := strings.Cut(rest, "-->")
		if !closed {
			return kept.String() + text
		}
		kept.WriteString(before + "\n")
		if !isExample(comment) {
			kept.WriteString(comment + "\n")
		}
		text = after
	}
}
