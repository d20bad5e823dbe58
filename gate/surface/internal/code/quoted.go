package code

import (
	"path"
	"slices"
	"strings"
)

// quotedNames finds the scripts that a program's strings name, outside the calls and keys that only read or show them.
type quotedNames struct {
	*Reader
	lang Lang
	// loadsFiles is set for a program that runs some file of its own language, which may be any that it names.
	loadsFiles bool

	// levels are the open brackets, after the one for the file.
	levels   []bracket
	previous token
	// parts are the strings that came just before, which may be the directories of a path.
	parts []token
}

type bracket struct {
	// call is the name before the bracket, and key the one before the current value.
	call, key string
	isBlock   bool
}

// quotedInLines finds the named scripts in a language that has no tokenizer.
func (r *Reader) quotedInLines(lang Lang, src text) {
	quoted, number := &quotedNames{Reader: r, lang: lang}, 0
	for line := range strings.Lines(src.source()) {
		number++
		line = strings.TrimSpace(line)
		if line == "" || isComment(lang, line) || strings.HasPrefix(line, "--") || r.Exceeded {
			continue
		}
		tokens, _ := tokenize(lang, window(line))
		for _, t := range append(tokens, lineEnd) {
			t.line = number
			quoted.take(t)
		}
	}
}

func (q *quotedNames) take(t token) {
	const deepest = 100
	if q.levels == nil {
		q.levels, q.previous = []bracket{{isBlock: true}}, lineEnd
	}
	level := &q.levels[len(q.levels)-1]
	switch t.source {
	case "(", "[", "{":
		if len(q.levels) < deepest {
			q.levels = append(q.levels, bracket{call: q.previous.name(), isBlock: t.source == "{" && q.lang != Python})
		}
	case ")", "]", "}":
		q.levels = q.levels[:max(1, len(q.levels)-1)]
	case ":", "=":
		level.key = q.previous.name()
	case ",", ";", "\n":
		// A call without parentheses goes on past its commas, and a value may start on the line after its key.
		if !(t.source == "," && len(q.levels) == 1) && !(t.endsLine() && q.previous.source == ":" && q.lang != Python) {
			level.key = ""
		}
	}
	if t.kind == stringToken {
		if q.previous.kind == nameToken {
			level.key = q.previous.source
		}
		q.quoted(t)
	}
	switch {
	case t.kind == stringToken:
		q.parts = append(q.parts[max(0, len(q.parts)-mostParts):], t)
	case t.source != "," && t.source != "/" && !t.endsLine():
		q.parts = q.parts[:0]
	}
	q.previous = t
}

// mostParts is how many strings before a script's name are tried as its directories.
const mostParts = 4

// name returns what a name or a quoted key says.
func (t token) name() string {
	switch t.kind {
	case nameToken:
		return t.source
	case stringToken:
		_, body := t.parts()
		return body
	}
	return ""
}

func (q *quotedNames) quoted(t token) {
	isDocstring := q.lang == Python && len(q.levels) == 1 && q.previous.endsLine()
	if isDocstring || len(t.source) > searchWindow || !MayNameScript(t.source) {
		return
	}
	value := t.value()
	isLoaded := q.loadsFiles && path.Ext(value.String()) == ".py" && !value.contains(" ")
	if q.onlyReads() && !isLoaded {
		return
	}
	q.at(t.line)
	if value.contains(" ") {
		q.name(value)
		return
	}
	q.namePath(value, isLoaded)
	for _, part := range slices.Backward(q.parts) {
		if value = part.value().plus("/").then(value); value.contains(" ") || hasScriptExtension(part.value()) {
			return
		}
		q.namePath(value, isLoaded)
	}
}

// namePath records a path that may start from the working directory, the file's own or the root.
func (q *quotedNames) namePath(name text, isLoaded bool) {
	if name.contains("://") {
		return
	}
	name = q.expand(name).apply(func(s string) string { return strings.TrimPrefix(s, "/") }).from(unknown)
	if isLoaded {
		q.Add(Ref{Kind: Import, Lang: q.lang, Path: Path{name}, IsGuess: true})
	} else {
		q.name(name)
	}
}

// onlyReads reports whether the current value belongs to a call or a key that is known not to run it.
func (q *quotedNames) onlyReads() bool {
	reading := q.tools.words.Reading
	for _, level := range slices.Backward(q.levels) {
		if reading.Match(level.key) || reading.Match(level.call) && !level.isBlock {
			return true
		}
		if level.isBlock {
			break
		}
	}
	return false
}
