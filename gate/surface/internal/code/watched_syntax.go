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
	var tokens []token
	if lang == Python {
		tokens, isComplete = tokenize(Python, src)
		tokens = withWholeOperators(tokens)
	} else {
		lexer := jsLexer{src: src, levels: []jsLevel{{}}, lines: lineCounter{src: src}, keepsAll: true}
		isComplete = lexer.run() == ""
		tokens = lexer.levels[0].tokens
	}
	r.spend(len(tokens) / 4)
	open := []term{{}}
	for _, t := range tokens {
		last := len(open) - 1
		isLayout := t.endsLine() && last > 0 && (lang == Python || !open[last].is("{"))
		switch {
		case isLayout:
		case t.source == "(" || t.source == "[" || t.source == "{":
			if r.exceeds(len(open) > limit.Nesting) {
				return nil, false
			}
			open = append(open, term{token: t})
		case (t.source == ")" || t.source == "]" || t.source == "}") && last > 0:
			open[last-1].inside = append(open[last-1].inside, open[last])
			open = open[:last]
		default:
			open[last].inside = append(open[last].inside, term{token: t})
		}
	}
	return open[0].inside, isComplete && len(open) == 1
}

// withWholeOperators joins Python's marks that end with an equals sign, such as == and +=.
func withWholeOperators(tokens []token) (joined []token) {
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
	var current []term
	for i, t := range terms {
		goesOn := joinsLines(termAt(current, len(current)-1)) || joinsLines(termAt(terms, i+1))
		switch {
		case t.endsLine() && goesOn:
		case t.endsLine() || t.is(";"):
			if current != nil {
				statements, current = append(statements, current), nil
			}
		default:
			current = append(current, t)
		}
	}
	if current != nil {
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
