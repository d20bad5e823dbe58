package pattern

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func TestExpand(t *testing.T) {
	if got, want := Expand([]Glob{"{,A{b,c}.}d", "e{"}), []string{"d", "ab.d", "ac.d", "e{"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestKeys(t *testing.T) {
	for path, want := range map[string][]int{"": {2}, "A/b": {0, 1}, "b": {1}, "a/x/b": {1}, "a/x": nil, "xy": {2}} {
		at := Keys([]KeyPath{"a.b"}, []KeyPath{"**.b"}, []KeyPath{".", "x*y"})
		for key := range strings.FieldsFuncSeq(path, func(r rune) bool { return r == '/' }) {
			at = at.Step(key)
		}
		if got := at.Matched(); !slices.Equal(got, want) {
			t.Errorf("%q matched %v, want %v", path, got, want)
		}
	}
}

func TestStepMatchesAKeyAsWildDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pattern := rapid.StringMatching(`[aq1é ]{0,2}\*[aq1é ]{0,2}`).Draw(t, "pattern")
		at := Keys([]KeyPath{KeyPath(pattern)})
		for _, key := range rapid.SliceOf(rapid.StringMatching(`[aAq1é* \t]{0,5}`)).Draw(t, "keys") {
			if got := at.Step(key).IsMatch(); got != Wild(pattern, strings.ToLower(key)) {
				t.Fatalf("%q under %q: %v", key, pattern, got)
			}
		}
	})
}

func FuzzWild(f *testing.F) {
	f.Add("a*b *", "a/xb\tc")
	f.Add("*ab", "aab")
	f.Fuzz(func(t *testing.T, pattern, s string) {
		if !utf8.ValidString(pattern + " " + s) {
			t.Skip()
		}
		re, err := regexp.Compile(`(?s)^` + strings.NewReplacer(`\*`, ".*", " ", `[ \t]`).Replace(regexp.QuoteMeta(pattern)) + `$`)
		if err == nil && Wild(pattern, s) != re.MatchString(s) {
			t.Fatalf("Wild(%q, %q) disagrees with %s", pattern, s, re)
		}
	})
}
