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

func (c fileChange) checkEffects(t *testing.T, path string, findings []surface.Finding) {
	t.Helper()
	var all, autoRuns []string
	for _, f := range findings {
		if f.EffectsUnknown {
			all = append(all, "unknown")
		}
		for _, effect := range f.Effects {
			all = append(all, showEffect(effect))
			if rest, isAutoRun := strings.CutPrefix(showEffect(effect), string(surface.NewAutoRun)); isAutoRun {
				autoRuns = append(autoRuns, strings.TrimSpace(rest))
			}
		}
	}
	expect := func(want, got []string) {
		t.Helper()
		slices.Sort(got)
		if want != nil && !slices.Equal(slices.Compact(got), slices.Sorted(slices.Values(want))) {
			t.Errorf("%q, with %q: want the effects %q, got %q", path, c.With+string(c.Content), want, got)
		}
	}
	expect(c.Effects, all)
	expect(c.AutoRuns, autoRuns)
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
