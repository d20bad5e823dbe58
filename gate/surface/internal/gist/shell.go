package gist

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// readShell keeps the syntax tree without its positions, and each word and here-document as it is written.
func readShell(p *program) (isSure bool) {
	defer func() {
		if recover() != nil {
			isSure = false
		}
	}()
	// The parser drops a carriage return, which to a shell is a letter.
	if strings.Contains(p.src, "\r") {
		return false
	}
	file, err := syntax.NewParser(syntax.KeepComments(true)).Parse(strings.NewReader(p.src), "")
	if err != nil || !p.writeShape(reflect.ValueOf(file), 0) || readsItself(file, p.name) {
		return false
	}
	read := 0
	for _, part := range wordsAndComments(file) {
		start, end := int(part.Pos().Offset()), int(part.End().Offset())
		add := p.addShellWord
		if _, isComment := part.(*syntax.Comment); isComment {
			add, end = p.addShellComment, lineEnd(p.src, start)
		}
		// Only keywords, operators and blanks are between the parts, unless the parser has lost a comment.
		if strings.Contains(p.src[min(read, start):start], "#") || !add(start, end) {
			return false
		}
		read = max(read, end)
	}
	return !strings.Contains(p.src[read:], "#")
}

// addShellWord returns false for a word on whose end shells disagree, as they do for $'a\'b'.
func (p *program) addShellWord(start, end int) bool {
	word := p.src[start:end]
	p.addCode(word)
	return !strings.Contains(word, "$'") || !strings.Contains(word, `\'`)
}

// addShellComment returns false for a comment that a shell may read otherwise than the parser does.
func (p *program) addShellComment(start, end int) bool {
	above := p.src[:start]
	for strings.HasSuffix(above, "\\\n") {
		above = strings.TrimSuffix(above, "\\\n")
	}
	followsBlank := above == "" || strings.ContainsAny(above[len(above)-1:], " \t\n")
	// The parser joins the next line to a command whose comment ends in a backslash, and a shell doesn't.
	mayJoinLines := p.hasCode && strings.HasSuffix(p.src[start:end], `\`)
	p.addComment(start, end)
	return followsBlank && !mayJoinLines
}

// wordsAndComments returns the outermost ones, in their order.
func wordsAndComments(file *syntax.File) (parts []syntax.Node) {
	syntax.Walk(file, func(n syntax.Node) bool {
		switch n.(type) {
		case *syntax.Word, *syntax.Lit, *syntax.Comment, *syntax.ArithmCmd, *syntax.TestClause:
			parts = append(parts, n)
			return false
		}
		return true
	})
	slices.SortStableFunc(parts, func(a, b syntax.Node) int { return int(a.Pos().Offset()) - int(b.Pos().Offset()) })
	return parts
}

// writeShape writes every field of a part of the syntax tree, so that none that the parser has or gains is overlooked.
// It returns false for a tree that is too deep.
func (p *program) writeShape(v reflect.Value, depth int) bool {
	if depth > limit.ShellDepth {
		return false
	}
	switch kind := v.Kind(); {
	case v.Type() == reflect.TypeFor[[]syntax.Comment]():
	case v.Type() == reflect.TypeFor[syntax.Pos]():
		fmt.Fprint(&p.gist, v.IsZero()) // only a position tells "for a in; do" from "for a; do"
	case kind == reflect.Pointer, kind == reflect.Interface:
		if !v.IsNil() {
			return p.writeShape(v.Elem(), depth+1)
		}
	case kind == reflect.Slice:
		p.gist.WriteString("[")
		for i := range v.Len() {
			if !p.writeShape(v.Index(i), depth+1) {
				return false
			}
		}
		p.gist.WriteString("]")
	case kind == reflect.Struct:
		p.gist.WriteString(v.Type().Name() + "{")
		for i := range v.NumField() {
			isLayout := v.Type().Field(i).Name == "Semicolon"
			if !isLayout && !p.writeShape(v.Field(i), depth+1) {
				return false
			}
			p.gist.WriteString(",")
		}
		p.gist.WriteString("}")
	default:
		p.write("value", fmt.Sprint(v))
	}
	return true
}
