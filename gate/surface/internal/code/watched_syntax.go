package code

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// This file gives JavaScript and Python just enough structure for a Watcher: brackets, statements and lists.

// term is a token, or an opening bracket with what is inside it.
type term struct {
	token
	inside []term
}

func (t term) is(source string) bool { return t.source == source }

// terms returns the terms of some code, and whether all of it made sense.
func (r *Reader) terms(lang Lang, src string) (terms []term, isComplete bool) {
	withTokenList(src, func(empty []token) []token {
		tokens, isSplit := appendAllTokens(empty, lang, src)
		r.spend(len(tokens) / 4)
		terms, isComplete = r.termsOf(lang, tokens)
		isComplete = isComplete && isSplit
		return tokens
	})
	return terms, isComplete
}

// appendAllTokens splits JavaScript or Python, and leaves no token out.
func appendAllTokens(empty []token, lang Lang, src string) (tokens []token, isComplete bool) {
	if lang == Python {
		tokens, isComplete = appendTokens(empty, Python, src)
		return withWholeOperators(tokens), isComplete
	}
	lexer := jsLexer{src: src, levels: []jsLevel{{tokens: empty}}, lines: lineCounter{src: src}, keepsAll: true}
	isComplete = lexer.run() == ""
	return lexer.levels[0].tokens, isComplete
}

// termsOf puts tokens inside their brackets. A bracket that isn't closed is dropped with all that follows it.
func (r *Reader) termsOf(lang Lang, tokens []token) (terms []term, isBalanced bool) {
	// Terms wait in one list until their bracket closes, so that each inside is allocated once.
	termLists.lend(0, func(waiting []term) []term {
		var open []int // where each open bracket waits
		for _, t := range tokens {
			last := len(open) - 1
			isLayout := t.endsLine() && last >= 0 && (lang == Python || !waiting[open[last]].is("{"))
			switch {
			case isLayout:
			case t.source == "(" || t.source == "[" || t.source == "{":
				if r.exceeds(len(open) >= limit.Nesting) {
					return waiting
				}
				open = append(open, len(waiting))
				waiting = append(waiting, term{token: t})
			case (t.source == ")" || t.source == "]" || t.source == "}") && last >= 0:
				bracket := open[last]
				waiting[bracket].inside = slices.Clone(waiting[bracket+1:])
				waiting, open = waiting[:bracket+1], open[:last]
			default:
				waiting = append(waiting, term{token: t})
			}
		}
		isBalanced = len(open) == 0
		if !isBalanced {
			waiting = waiting[:open[0]]
		}
		terms = slices.Clone(waiting)
		return waiting
	})
	return terms, isBalanced
}

// withWholeOperators joins, in place, Python's marks that end with an equals sign, such as == and +=.
func withWholeOperators(tokens []token) []token {
	joined := tokens[:0]
	for _, t := range tokens {
		last := len(joined) - 1
		if t.source == "=" && last >= 0 && joined[last].kind == markToken && strings.Contains("=!<>+-*/%|&^:", joined[last].source) {
			joined[last].source += "="
		} else {
			joined = append(joined, t)
		}
	}
	return joined
}

// splitAt returns the stretches between separators, without the empty ones.
func splitAt(terms []term, separator string) (parts [][]term) {
	for len(terms) > 0 {
		end := indexOf(terms, separator)
		if end < 0 {
			end = len(terms)
		}
		if end > 0 {
			parts = append(parts, terms[:end])
		}
		terms = terms[min(end+1, len(terms)):]
	}
	return parts
}

// indexOf returns the index of the first term that is written in one of the ways, or -1.
func indexOf(terms []term, sources ...string) int {
	return slices.IndexFunc(terms, func(t term) bool { return slices.Contains(sources, t.source) })
}

// skipTerms returns the terms from the first that isn't one of the words.
func skipTerms(terms []term, words ...string) []term {
	for len(terms) > 0 && slices.Contains(words, terms[0].source) {
		terms = terms[1:]
	}
	return terms
}

// termAt returns the term at an index, or none.
func termAt(terms []term, i int) term {
	if i < 0 || i >= len(terms) {
		return term{}
	}
	return terms[i]
}

// statementsOf splits a block. In JavaScript, a line goes on if an operator ends it or starts the next.
func statementsOf(lang Lang, terms []term) (statements [][]term) {
	joinsLines := func(t term) bool {
		return lang == JavaScript && t.kind == markToken && !slices.Contains([]string{"(", "[", "{", "\n", ";", "++", "--", "!", ">"}, t.source)
	}
	current := make([]term, 0, len(terms)) // The statements share it, one after the other.
	for i, t := range terms {
		goesOn := t.endsLine() && (joinsLines(termAt(current, len(current)-1)) || joinsLines(termAt(terms, i+1)))
		switch {
		case goesOn:
		case t.endsLine() || t.is(";"):
			if len(current) > 0 {
				statements, current = append(statements, slices.Clip(current)), current[len(current):]
			}
		default:
			current = append(current, t)
		}
	}
	if len(current) > 0 {
		statements = append(statements, current)
	}
	return statements
}

// entriesOf splits the inside of an object or a list of names.
func entriesOf(terms []term) [][]term {
	return splitAt(slices.DeleteFunc(slices.Clone(terms), func(t term) bool { return t.endsLine() }), ",")
}

// indentsOf returns how far each line is indented, by its number.
func indentsOf(src string) []int {
	indents := []int{0}
	for line := range strings.Lines(src) {
		indents = append(indents, len(line)-len(strings.TrimLeft(line, " \t")))
	}
	return indents
}
