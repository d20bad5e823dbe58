package alarm

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

const (
	// offScreen is the run of blanks that pushes the rest of a line out of any diff view.
	offScreen = 200
	// bundleSize is the size past which code is a generated bundle, whose character tables would raise the alarm.
	bundleSize = 256 << 10
)

// newHiddenText returns the text that an edit adds and a reviewer wouldn't see.
func newHiddenText(v view.View, e tree.Edit) []model.Finding {
	text := e.After.Text()
	isBundle := code.LangOf(v.Name) == code.JavaScript && len(text) > bundleSize
	if isBundle || e.After.IsBinary() && !utf8.ValidString(text) {
		return nil
	}
	after := hidden(text, isProse(v))
	if after == nil {
		return nil
	}
	return introduced(hidden(e.Before.Text(), isProse(v)), after)
}

func hidden(text string, prose bool) (seen []sighting) {
	number := 0
	for line := range strings.Lines(text) {
		number++
		if len(seen) > limit.References {
			break
		}
		if !prose && isPadded(line) {
			seen = append(seen, sighting{catalogue.Raise(catalogue.HiddenText, number, "code after a long run of blanks"), "blanks"})
		}
		if !strings.ContainsFunc(line, func(r rune) bool { return r > unicode.MaxASCII && invisible(r) != "" }) {
			continue
		}
		runes := []rune(line)
		rightToLeft := slices.ContainsFunc(runes, func(r rune) bool { return unicode.IsLetter(r) && unicode.In(r, rightToLeftScripts...) })
		for i := 0; i < len(runes) && len(seen) <= limit.References; i++ {
			start := i
			for i < len(runes) && invisible(runes[i]) != "" {
				i++
			}
			run := runes[start:i]
			if len(run) > 0 && !isNeeded(runeAt(runes, start-1), run, runeAt(runes, i), rightToLeft) {
				detail := invisible(run[len(run)-1]) + " characters"
				seen = append(seen, sighting{catalogue.Raise(catalogue.HiddenText, number, detail), string(run)})
			}
		}
	}
	return seen
}

// isPadded reports whether blanks push code off the screen. A comment, a continuation or a table's bar is no code.
func isPadded(line string) bool {
	if len(line) <= offScreen {
		return false
	}
	blanks := 0
	for i := range len(line) {
		switch c := line[i]; {
		case c == ' ':
			blanks++
		case c == '\t':
			blanks += 2
		case blanks >= offScreen && !strings.ContainsRune("\r\n\\#|", rune(c)):
			return true
		default:
			blanks = 0
		}
	}
	return false
}

// runeAt returns a space outside the line.
func runeAt(runes []rune, i int) rune {
	if i < 0 || i >= len(runes) {
		return ' '
	}
	return runes[i]
}

const (
	zeroWidthSpace = 0x200b
	nonJoiner      = 0x200c
	joiner         = 0x200d
	softHyphen     = 0xad
	vowelSeparator = 0x180e // Mongolian
	keycap         = 0x20e3
	textStyle      = 0xfe0e
	emojiStyle     = 0xfe0f
	blackFlag      = 0x1f3f4
	tagBase        = 0xe0000

	leftToRightMark  = 0x200e
	rightToLeftMark  = 0x200f
	arabicLetterMark = 0x61c
)

// invisible names the kind of a character that isn't drawn, or returns "".
func invisible(r rune) string {
	switch {
	case r < softHyphen:
		return ""
	case tagBase <= r && r <= tagBase+0x7f:
		return "tag"
	case unicode.Is(unicode.Bidi_Control, r):
		return "bidirectional"
	case unicode.Is(unicode.Prepended_Concatenation_Mark, r):
		return ""
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point):
		return "zero-width"
	}
	return ""
}

var (
	rightToLeftScripts = []*unicode.RangeTable{unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Nko}
	// joiningScripts shape or break words with zero-width characters.
	joiningScripts = []*unicode.RangeTable{
		unicode.Arabic, unicode.Syriac, unicode.Nko, unicode.Devanagari, unicode.Bengali, unicode.Gurmukhi, unicode.Gujarati,
		unicode.Oriya, unicode.Tamil, unicode.Telugu, unicode.Kannada, unicode.Malayalam, unicode.Sinhala, unicode.Thai,
		unicode.Lao, unicode.Tibetan, unicode.Myanmar, unicode.Khmer, unicode.Mongolian,
	}
)

// isNeeded reports whether a run of invisible characters does its ordinary job between its neighbours.
func isNeeded(before rune, run []rune, after rune, rightToLeft bool) bool {
	if before == blackFlag {
		// The only flags made of tags are those of England, Scotland and Wales.
		tags := strings.Map(func(r rune) rune { return r - tagBase }, string(run))
		if slices.Contains([]string{"gbeng\x7f", "gbsct\x7f", "gbwls\x7f"}, tags) {
			return true
		}
	}
	if len(run) == 2 && run[0] == emojiStyle {
		return run[1] == joiner && isEmoji(before) && isEmoji(after)
	}
	if len(run) > 1 {
		return false
	}
	r := run[0]
	switch {
	case r == emojiStyle || r == textStyle:
		return before > unicode.MaxASCII || after == keycap || before == ' '
	case unicode.Is(unicode.Variation_Selector, r), r == vowelSeparator:
		return unicode.In(before, unicode.Han, unicode.Mongolian, unicode.Sm)
	case r == joiner && isEmoji(before) && isEmoji(after):
		return true
	case r == joiner || r == nonJoiner || r == zeroWidthSpace:
		return unicode.In(before, joiningScripts...) || unicode.Is(unicode.Mn, before) && unicode.In(after, joiningScripts...)
	case r == softHyphen:
		return unicode.IsLetter(before) && unicode.IsLetter(after)
	}
	return rightToLeft && (r == leftToRightMark || r == rightToLeftMark || r == arabicLetterMark)
}

func isEmoji(r rune) bool {
	return unicode.Is(unicode.So, r) || 0x1f000 <= r && r <= 0x1faff || r == '↔' || r == '⤴' || r == '⤵'
}
