package code

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestLiteralFindsEachReservedByte(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		padding := rapid.StringOfN(rapid.RuneFrom([]rune("a\x00\x07é")), 0, 80, -1)
		s := padding.Draw(t, "before") + string(rune(rapid.IntRange(0, 8).Draw(t, "byte"))) + padding.Draw(t, "after")
		if got, want := literal(s).source(), encoder.Replace(s); got != want {
			t.Fatalf("literal gave %q, want %q", got, want)
		}
		if got, want := fragment(s).String(), decoder.Replace(s); got != want {
			t.Fatalf("String gave %q, want %q", got, want)
		}
	})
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
