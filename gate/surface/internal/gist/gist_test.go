package gist_test

import (
	"os"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/gist"
)

type example struct {
	Name, Text   string
	Same, Differ [][2]string
}

func readExamples(t testing.TB) (examples []example) {
	t.Helper()
	data, err := os.ReadFile("testdata/edits.yml")
	if err != nil {
		t.Fatal(err)
	}
	if err := yaml.Unmarshal(data, &examples); err != nil {
		t.Fatal(err)
	}
	return examples
}

func TestEdits(t *testing.T) {
	for _, e := range readExamples(t) {
		for want, edits := range map[bool][][2]string{true: e.Same, false: e.Differ} {
			for _, edit := range edits {
				after := strings.Replace(e.Text, edit[0], edit[1], 1)
				if after == e.Text {
					t.Errorf("%s: the edit %q changes nothing", e.Name, edit)
				}
				if gist.Same(e.Name, code.Unknown, e.Text, after) != want || gist.Same(e.Name, code.Unknown, after, e.Text) != want {
					t.Errorf("%s: want same to be %t for the edit %q of %.40q", e.Name, want, edit, e.Text)
				}
			}
		}
	}
}

func TestDeepShellHasNoGist(t *testing.T) {
	script := strings.Repeat("a|", 200_000) + "a"
	if _, hasGist := gist.OfStep(script); hasGist {
		t.Error("a script past the limit on depth has a gist")
	}
}

// FuzzSame adds a line of code to any text, which must not keep its gist.
func FuzzSame(f *testing.F) {
	for _, e := range readExamples(f) {
		f.Add(e.Name, e.Text)
	}
	f.Fuzz(func(t *testing.T, name, text string) {
		if gist.Same(name, code.Unknown, text, text+"\nRUN hi\n") {
			t.Errorf("%s: a new line keeps the gist of %q", name, text)
		}
	})
}
