package owners

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const sample = `* @All # everyone
!negated @nobody
[ab].sh @nobody
docs/* @acme/docs
./apps/ bob
/café/ @zoe ann@example.com
/a\ b/ @space
/app/\[id\]/ @route
/free/
`

func TestOwnersHoweverTheFileIsSaved(t *testing.T) {
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sample)
	if err != nil {
		t.Fatal(err)
	}
	for _, saved := range []string{sample, "\uFEFF" + sample, strings.ReplaceAll(sample, "\n", "\r\n"), wide} {
		f := Parse([]byte(saved))
		for path, want := range map[string]string{
			"a.sh": "[@all]", "x/docs/a": "[@all]", "docs/a": "[@acme/docs]", "docs/b/a": "[@all]", "Docs/a": "[@all]",
			"apps/x/y": "[@bob]", "café/x": "[@zoe]", "a b/x": "[@space]", "app/[id]/x": "[@route]", "free/x": "[]", "a\nb": "[@all]",
		} {
			if got := fmt.Sprint(f.Of(path)); got != want {
				t.Errorf("%q is owned by %s, want %s", path, got, want)
			}
		}
		if len(f.Problems) != 3 || !strings.HasPrefix(f.Problems[0], "CODEOWNERS line 2:") {
			t.Errorf("problems: %q", f.Problems)
		}
	}
}

func TestAnEncodingThatIsNotReadIsAProblem(t *testing.T) {
	f := Parse([]byte("*\x00 \x00@\x00a\x00"))
	if len(f.Of("a")) != 0 || len(f.Problems) != 1 || !strings.Contains(f.Problems[0], "UTF-8") {
		t.Errorf("got %+v", f)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample)
	f.Fuzz(func(t *testing.T, text string) {
		if got := fmt.Sprint(Parse([]byte("# x\n" + text + "\n/last @last")).Of("last")); got != "[@last]" {
			t.Errorf("an earlier line hid the last: %s", got)
		}
	})
}
