package code

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestLiteralFindsEachReservedByte(t *testing.T) {
	// Of the escapes, the padding can only complete the one with an "a".
	decoder := strings.NewReplacer("\x04a", "\x01", "\x01", "*", "\x02", "*", "\x03", "*", "\x05", "*", "\x06", "*")
	rapid.Check(t, func(t *rapid.T) {
		padding := rapid.StringOfN(rapid.RuneFrom([]rune("a\x00\x07é")), 0, 80, -1)
		s := padding.Draw(t, "before") + string(rune(rapid.IntRange(0, 8).Draw(t, "byte"))) + padding.Draw(t, "after")
		if got, want := literal(s).source(), encoder.Replace(s); got != want {
			t.Fatalf("literal gave %q, want %q", got, want)
		}
		if got, want := fragment(s).String(), decoder.Replace(s); got != want {
			t.Fatalf("String gave %q, want %q", got, want)
		}
		if got := literal(s).String(); got != s {
			t.Fatalf("the literal came back as %q, want %q", got, s)
		}
	})
}

func TestSymbolsAndMarksKeepTheirMeaning(t *testing.T) {
	type part struct {
		text  text
		word  Word
		plain string
	}
	const lastMark = int(MostMarks) - 1
	parts := rapid.SampledFrom([]part{
		{literal("g"), "g", "g"}, {literal("\x03\x04g"), "\x03\x04g", "\x03\x04g"},
		{root, RootDir, "*"}, {here, FileDir, "*"}, {started, StartDir, "*"}, {unknown, AnyValue, "*"},
		{marked(0), Mark(0), "*"}, {marked(109), Mark(109), "*"}, {marked(lastMark), Mark(lastMark), "*"},
	})
	rapid.Check(t, func(t *rapid.T) {
		var whole part
		drawn := rapid.SliceOf(parts).Draw(t, "parts")
		for _, p := range drawn {
			whole = part{whole.text.then(p.text), whole.word + p.word, whole.plain + p.plain}
		}
		if got := (part{whole.word.text(), whole.text.word(), whole.text.String()}); got != whole {
			t.Fatalf("got %#v, want %#v", got, whole)
		}
		isOneUnknown := len(drawn) == 1 && strings.HasPrefix(whole.text.source(), unknown.source())
		if whole.text.isUnknown() != isOneUnknown {
			t.Fatalf("isUnknown of %q is %v", whole.text, !isOneUnknown)
		}
	})
}

func TestAFileCannotForgeAMark(t *testing.T) {
	for _, forged := range []text{literal(string(Mark(1))), marked(int(MostMarks)), marked(math.MaxInt)} {
		if got := forged.word(); got != AnyValue {
			t.Errorf("%q gave %q", forged, got)
		}
	}
}

func TestUnionLeavesSharedValuesAlone(t *testing.T) {
	shared := append(make([]text, 0, 4), root)
	first, second := union(shared, here, root, self), union(shared, started)
	if !slices.Equal(first, []text{root, here, self}) || !slices.Equal(second, []text{root, started}) {
		t.Errorf("got %v and %v", first, second)
	}
}

func TestOnlyAPlainTextIsAWordAsItStands(t *testing.T) {
	words := textOfParts("a", "é", "\x01", "\x02", "\x03", "\x05", "\x06", "\x04d", "\x04g", "\xf3", string(Mark(0)), string(Mark(int(MostMarks)-1)))
	rapid.Check(t, func(t *rapid.T) {
		word := fragment(words.Draw(t, "word"))
		hasSymbol := strings.ContainsFunc(word.source(), IsSymbol) || word.String() != word.source()
		if hasSymbol && !unlikeInWord.occursIn(word.source()) {
			t.Fatalf("%q is taken for a Word as it is", word.source())
		}
	})
}
