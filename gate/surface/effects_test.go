package surface_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/provenancegate/provenance-gate/gate/surface"
)

func TestEffectExamples(t *testing.T) {
	files, err := filepath.Glob("testdata/effects/*.yml")
	if err != nil || files == nil {
		t.Fatal("no examples:", err)
	}
	for _, file := range files {
		t.Run(strings.TrimSuffix(filepath.Base(file), ".yml"), func(t *testing.T) {
			for _, c := range readExamples[ruleExamples](t, file).Cases {
				t.Run(c.Name, func(t *testing.T) { c.run(t, "github-workflow") })
			}
		})
	}
}

func checkEffects(t *testing.T, path string, want []string, findings []surface.Finding) {
	t.Helper()
	var got []string
	for _, f := range findings {
		if f.EffectsUnknown {
			got = append(got, "unknown")
		}
		for _, effect := range f.Effects {
			got = append(got, showEffect(effect))
		}
	}
	slices.Sort(got)
	got, want = slices.Compact(got), slices.Sorted(slices.Values(want))
	if !slices.Equal(got, want) {
		t.Errorf("%q: want the effects %q, got %q", path, want, got)
	}
}

func showEffect(e surface.Effect) string {
	text := strings.TrimSpace(string(e.Kind) + " " + e.Subject)
	if e.Was != "" {
		text += " (was " + e.Was + ")"
	}
	if e.Line > 0 {
		text += fmt.Sprintf(" at %d", e.Line)
	}
	if e.BaseLine > 0 {
		text += fmt.Sprintf(" at base %d", e.BaseLine)
	}
	return text
}
