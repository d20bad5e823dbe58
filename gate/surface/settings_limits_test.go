package surface_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/provenancegate/provenance-gate/gate/surface"
)

// numberedFrom repeats a format, with a number that starts at first.
func numberedFrom(format string, first, count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, first+i)
	}
	return text.String()
}

func TestSettingsThatAreTooCostlyToCompareHaveUnknownEffects(t *testing.T) {
	costly(t)
	const many, workflow, claude = 10_000, ".github/workflows/a.yml", ".claude/settings.json"
	for name, c := range map[string]struct{ path, start, item, end string }{
		"jobs":     {workflow, "jobs:\n", " j%[1]d: {steps: [{run: c%[1]d}]}\n", ""},
		"tools":    {claude, `{"permissions": {"allow": [`, `"Bash(c%d)",`, `"Read"]}}`},
		"hooks":    {claude, `{"hooks": {"Stop": [`, `{"command": "c%d"},`, `{}]}}`},
		"long key": {claude, `{"` + strings.Repeat("k", 1000) + `": [`, `%d,`, `0]}`},
	} {
		t.Run(name, func(t *testing.T) {
			before, after := c.start+numberedFrom(c.item, 0, many)+c.end, c.start+numberedFrom(c.item, many, many)+c.end
			found := compare(t, tree{c.path: before}, tree{c.path: after})[c.path]
			if !slices.ContainsFunc(found, func(f surface.Finding) bool { return f.EffectsUnknown }) {
				t.Errorf("none of %d findings has unknown effects", len(found))
			}
		})
	}
}
