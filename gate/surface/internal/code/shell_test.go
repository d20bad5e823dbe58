package code

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"mvdan.cc/sh/v3/syntax"
	"pgregory.net/rapid"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

func piecedFrom(pieces ...string) *rapid.Generator[string] {
	return rapid.Map(rapid.SliceOf(rapid.SampledFrom(pieces)), func(picked []string) string { return strings.Join(picked, "") })
}

func TestThePartOfAnIfIsASyntaxError(t *testing.T) {
	starts := rapid.SampledFrom([]string{"if ", " \tif a; then b; ", "if a; then b; f", "elif "})
	rests := piecedFrom("a", "f", "i", " ", ";", "; then ", "; else ", "\\", "\n", "\\\n", "\r", "\x00", "'", `"`, "`", "(", ")", "()", "#", "=")
	rapid.Check(t, func(t *rapid.T) {
		src := starts.Draw(t, "start") + rests.Draw(t, "rest")
		if _, err := syntax.NewParser().Parse(strings.NewReader(src), ""); err == nil && isPartOfIf(src) {
			t.Fatalf("%q is parsed", src)
		}
	})
	for _, src := range []string{"if a; then b; fi", "if a; then b; f\\\ni", "if a; then b; f\x00i"} {
		if _, err := parseShell(src); err != nil {
			t.Errorf("%q: %v", src, err)
		}
	}
	if _, err := parseShell("if " + strings.Repeat("( ", limit.ShellDepth)); !errors.Is(err, limit.ErrExceeded) {
		t.Errorf("deep nesting gave %v", err)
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
	words := piecedFrom("a", "é", "\x01", "\x02", "\x03", "\x05", "\x06", "\x04d", "\x04g", "\xf3", string(Mark(0)), string(Mark(int(MostMarks)-1)))
	rapid.Check(t, func(t *rapid.T) {
		word := fragment(words.Draw(t, "word"))
		hasSymbol := strings.ContainsFunc(word.source(), IsSymbol) || word.String() != word.source()
		if hasSymbol && !unlikeInWord.occursIn(word.source()) {
			t.Fatalf("%q is taken for a Word as it is", word.source())
		}
	})
}
