package surface_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/provenancegate/provenance-gate/gate/surface"
)

func TestSettingsThatAreTooCostlyToCompareHaveUnknownEffects(t *testing.T) {
	costly(t)
	const many, workflow, claude = 10_000, ".github/workflows/a.yml", ".claude/settings.json"
	for name, c := range map[string]struct{ path, start, item, end string }{
		"jobs":     {workflow, "jobs:\n", " j#: {steps: [{run: c#}]}\n", ""},
		"tools":    {claude, `{"permissions": {"allow": [`, `"Bash(c#)",`, `"Read"]}}`},
		"hooks":    {claude, `{"hooks": {"Stop": [`, `{"command": "c#"},`, `{}]}}`},
		"long key": {claude, `{"` + strings.Repeat("k", 1000) + `": [`, `#,`, `0]}`},
	} {
		t.Run(name, func(t *testing.T) {
			before, after := c.start+numbered(c.item, many)+c.end, c.start+numberedFrom(many, c.item, many)+c.end
			found := compare(t, tree{c.path: before}, tree{c.path: after})[c.path]
			if !slices.ContainsFunc(found, func(f surface.Finding) bool { return f.EffectsUnknown }) {
				t.Errorf("none of %d findings has unknown effects", len(found))
			}
		})
	}
}

// A change's pipelines are in memory together, so a few large ones use up the budget. A deleted one may have been a check.
func TestADeletedWorkflowAfterCostlyOnesHasUnknownEffects(t *testing.T) {
	costly(t)
	const deletedFile = ".github/workflows/z.yml"
	large := "a: &a [" + strings.Repeat("1,", 100) + "]\nb: [" + strings.Repeat("*a,", 1000) + "]\n#" + strings.Repeat("x", 3000)
	edits := tree{deletedFile: deleted}
	for name := range strings.FieldsSeq(numbered(".github/workflows/#.yml ", 20)) {
		edits[name] = large
	}
	base := tree{deletedFile: "on: pull_request\njobs: {test: {steps: [{run: go test ./...}]}}"}
	found := compare(t, base, edits)[deletedFile]
	if !slices.ContainsFunc(found, func(f surface.Finding) bool { return f.EffectsUnknown }) {
		t.Errorf("got %+v", found)
	}
}
