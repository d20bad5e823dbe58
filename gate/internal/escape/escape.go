// Package escape keeps text from a pull request inert in terminals, workflow logs, Markdown, JSON and spreadsheets.
package escape

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// commands breaks both forms of workflow command. The runner finds "##[" anywhere in a line.
var commands = strings.NewReplacer("##[", `##\x5b`, "::", `:\x3a`)

// visible reports whether a character shows as itself. Fillers and variation selectors count as printable in Go.
func visible(r rune) bool {
	if r < utf8.RuneSelf {
		return unicode.IsPrint(r)
	}
	return unicode.IsPrint(r) && r != utf8.RuneError && !unicode.In(r, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// Line returns text as one line in which every character is visible and nothing is a workflow command.
func Line(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return !visible(r) }) {
		var out strings.Builder
		for len(text) > 0 {
			r, size := utf8.DecodeRuneInString(text)
			if visible(r) {
				out.WriteRune(r)
			} else {
				out.WriteString(strings.Trim(strconv.QuoteToASCII(text[:size]), `"`))
			}
			text = text[size:]
		}
		text = out.String()
	}
	if strings.Contains(text, "::") || strings.Contains(text, "##[") {
		return commands.Replace(text)
	}
	return text
}

// Cut shortens text to at most n characters, keeping both ends, as a path says most at its ends.
func Cut(text string, n int) string {
	if utf8.RuneCountInString(text) <= n {
		return text
	}
	runes := []rune(text)
	head := n / 2
	tail := n - head - 1 // one character is the ellipsis
	return string(runes[:head]) + "…" + string(runes[len(runes)-tail:])
}

// maxSpan keeps one long name from using up a comment.
const maxSpan = 300

// Code returns text as a Markdown code span, where GitHub makes no link, mention, emoji or HTML. Not for tables.
func Code(text string) string {
	text = Cut(Line(text), maxSpan)
	fence := "`"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	if text == "" || fence != "`" || text[0] == ' ' && strings.Trim(text, " ") != "" {
		text = " " + text + " "
	}
	return fence + text + fence
}

// Prose returns a sentence as Markdown: ordinary words stay as they are, and every other word becomes code.
func Prose(text string) string {
	words := strings.Fields(Cut(Line(text), 4*maxSpan))
	for i, word := range words {
		core := strings.TrimRight(word, ".,;:)")
		lead := len(core) - len(strings.TrimPrefix(core, "("))
		switch {
		case core[lead:] == "", i == 0 && !unicode.IsLetter(rune(word[0])): // could start a list
			words[i] = Code(word)
		case !isOrdinary(core[lead:]):
			words[i] = word[:lead] + Code(core[lead:]) + word[len(core):]
		}
	}
	return strings.Join(words, " ")
}

func isOrdinary(word string) bool {
	if strings.Trim(word, "0123456789") == "" {
		return len(word) < 7 // or GitHub may take it for a commit
	}
	isOdd := func(r rune) bool {
		isASCIILetter := r < utf8.RuneSelf && unicode.IsLetter(r)
		return !isASCIILetter && r != '\'' && r != '-'
	}
	return unicode.IsLetter(rune(word[0])) && !strings.EqualFold(word, "www") && !strings.ContainsFunc(word, isOdd)
}

// YAML returns text as a quoted YAML string that is also safe in a log and in a fenced code block.
func YAML(text string) string { return Line(strings.ReplaceAll(strconv.Quote(text), "`", `\x60`)) }

// JSON respells what a terminal or the runner would act on in encoded JSON. The value stays the same.
func JSON(encoded []byte) []byte {
	if bytes.Contains(encoded, []byte("##[")) {
		encoded = bytes.ReplaceAll(encoded, []byte("##["), []byte(`##\u005b`))
	}
	first := 0
	for first < len(encoded) && encoded[first] < 0x7f {
		first++
	}
	out := encoded[:first:first]
	for _, r := range string(encoded[first:]) {
		if r < 0x7f || visible(r) {
			out = utf8.AppendRune(out, r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			out = fmt.Appendf(out, `\u%04x`, unit)
		}
	}
	return out
}

// Cell returns text for a CSV field that no spreadsheet takes for a formula, even if it splits at semicolons.
func Cell(text string) string {
	parts := strings.Split(Line(text), ";")
	for i, part := range parts {
		first, _ := utf8.DecodeRuneInString(strings.TrimLeft(part, ` "`))
		if strings.ContainsRune("=+-@＝＋－＠", first) {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
