package conduct

import (
	"crypto/sha256"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
)

// This file follows values from where they are fetched or decoded to where they are run.

// hazard is the act that running a value would be.
type hazard struct {
	kind              model.EffectKind
	subject, identity string
}

// flow is all the hazards of a value.
type flow []hazard

func (f flow) with(more ...hazard) flow {
	for _, h := range more {
		// Past the limit, one hazard of each kind is enough to say that running the value is one.
		hasRoom := len(f) < limit.Alternatives || !f.has(h.kind)
		if hasRoom && !slices.Contains(f, h) {
			f = append(slices.Clip(f), h)
		}
	}
	return f
}

func (f flow) has(kind model.EffectKind) bool {
	return slices.ContainsFunc(f, func(h hazard) bool { return h.kind == kind })
}

// marks are the values that aren't known, by the numbers of their marks.
type marks struct {
	values []value
	byName map[string]code.Word
}

type value struct {
	name string
	flow flow
}

func (j *Journal) mark(v value) code.Word {
	if len(j.values) >= code.MostMarks {
		j.isFull = true
		return code.AnyValue
	}
	j.values = append(j.values, v)
	return code.Mark(len(j.values) - 1)
}

func (j *Journal) valueOf(c rune) value {
	if number, isMark := code.MarkNumber(c); isMark && number < len(j.values) {
		return j.values[number]
	}
	return value{}
}

// Variable returns the mark of a name, or a new one for "".
func (j *Journal) Variable(name string) code.Word {
	if name == "" || j.byName[name] == "" {
		j.byName[name] = j.mark(value{name: name})
	}
	return j.byName[name]
}

// Carry returns a mark for the hazards in a word, or "" if it has none.
func (j *Journal) Carry(from code.Word) code.Word {
	f := j.flowIn(string(from))
	for _, c := range from {
		if f != nil && slices.Equal(j.valueOf(c).flow, f) {
			return code.Word(c)
		}
	}
	return j.markFor(f)
}

func (j *Journal) markFor(f flow) code.Word {
	if f == nil {
		return ""
	}
	return j.mark(value{flow: f})
}

// flowIn returns the hazards of the values that start a line.
func (j *Journal) flowIn(text string) (f flow) {
	for line := range strings.Lines(text) {
		f = f.with(j.leadingFlow(line)...)
	}
	return f
}

// leadingFlow returns the hazards of the values that make up the first word. A value that only starts a path has none.
func (j *Journal) leadingFlow(text string) (f flow) {
	for _, c := range strings.TrimLeft(text, " \t\r\n") {
		switch {
		case code.IsSymbol(c):
			f = f.with(j.valueOf(c).flow...)
		case strings.ContainsRune(" \t\r\n;(", c):
			return f
		default:
			return nil
		}
	}
	return f
}

// Run records the hazards of code that is run.
func (j *Journal) Run(at code.Place, src code.Word) { j.run(at, j.leadingFlow(string(src))) }

func (j *Journal) run(at code.Place, f flow) {
	for _, h := range f {
		j.record(at, h.kind, h.subject, h.identity)
	}
}

// decoded returns the flow of what a payload decodes to.
func (j *Journal) decoded(payload string, f flow) flow {
	digest := sha256.New()
	digest.Write([]byte(j.spelled(strings.TrimSpace(payload))))
	var rest flow
	for _, h := range f {
		digest.Write([]byte(h.identity))
		if h.kind != model.Obfuscated {
			rest = append(rest, h)
		}
	}
	return rest.with(hazard{kind: model.Obfuscated, identity: string(digest.Sum(nil))})
}

// spelled returns a text in a form that is the same in each version of a file: with names in place of marks.
func (j *Journal) spelled(text string) string {
	var out strings.Builder
	for _, c := range text {
		if code.IsSymbol(c) {
			out.WriteString("${" + j.valueOf(c).name + "}")
		} else {
			out.WriteRune(c)
		}
	}
	return out.String()
}

var parameter = lazyregexp.New(`^\$\{[^{} ]+ [\d@*]+\}`)

// isOfParameter reports whether a spelled text starts with an argument of a shell function.
func isOfParameter(spelled string) bool { return parameter.MatchString(spelled) }

// numberedCharacters matches printable characters in a row that are written by their numbers, as no message would be.
var numberedCharacters = lazyregexp.New(`(\\x[2-7][[:xdigit:]]|\\0?(0[4-7]|1[0-7])[0-7]|\\u00[2-7][[:xdigit:]]){3}`)

func hasNumberedCharacters(text string) bool {
	isInText := func(start string) bool { return strings.Contains(text, start) }
	return slices.ContainsFunc([]string{`\x`, `\0`, `\1`, `\u`}, isInText) && numberedCharacters.MatchString(text)
}
