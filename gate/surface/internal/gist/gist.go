// Package gist reduces a program to what runs, so that an edit to its comments or layout can be told from any other.
// Two texts with one gist do the same. A text has none unless a parser shows beyond doubt where its comments are.
package gist

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// Gist is a program without its comments and layout. It is only for comparing with another.
type Gist string

// Same reports whether two versions of a file with a folded name have one gist.
// The file is run as runAs, which is Unknown if only its name and first line tell.
func Same(name string, runAs code.Lang, before, after string) bool {
	old, hasOld := of(name, runAs, before)
	if !hasOld {
		return false
	}
	now, hasNow := of(name, runAs, after)
	return hasNow && old == now
}

func of(name string, runAs code.Lang, src string) (Gist, bool) {
	l := languageOf(name, runAs, src)
	// Tools disagree on whether a lone carriage return, a zero or a form feed ends a line or a comment.
	hasOddBytes := strings.ContainsAny(strings.ReplaceAll(src, "\r\n", "\n"), "\r\x00\f") || !utf8.ValidString(src)
	p := &program{name: name, src: src}
	if l == nil || len(src) > limit.ShellBytes || hasOddBytes || !l.read(p) {
		return "", false
	}
	p.write("language", strconv.Itoa(int(l.lang)))
	p.write("header", p.header)
	for _, marker := range blockMarkers {
		if first := strings.Index(p.src, marker); first >= 0 {
			p.write("block", p.src[first:lineEnd(p.src, strings.LastIndex(p.src, marker))])
		}
	}
	return Gist(p.gist.String()), true
}

// program is a text that is being reduced.
type program struct {
	name, src string
	gist      strings.Builder
	hasCode   bool
	// header is the text up to the last directive above the code. There, a directive may depend on the line that it is on.
	header string
}

func (p *program) write(kind, text string) {
	p.gist.WriteString(kind + " " + strconv.Itoa(len(text)) + " ")
	p.gist.WriteString(text)
}

func (p *program) addCode(text string) {
	p.hasCode = true
	p.write("code", text)
}

// addComment keeps the comment between two offsets if a tool may act on it.
func (p *program) addComment(start, end int) {
	switch comment := p.src[start:end]; {
	case isProse(comment):
	case p.hasCode:
		p.write("directive", comment)
	default:
		p.header = p.src[:end]
	}
}

// lineEnd returns the offset at which the line around another offset ends.
func lineEnd(src string, offset int) int {
	if length := strings.IndexByte(src[offset:], '\n'); length >= 0 {
		return offset + length
	}
	return len(src)
}
