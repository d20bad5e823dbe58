package setup

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// An update either refuses, or sets the pin, keeps the inputs, and leaves nothing for a second one to do.
func FuzzUpdate(f *testing.F) {
	released, err := filepath.Glob(project + "/testdata/formats/workflows-*/*/" + gateFile)
	if err != nil || len(released) == 0 {
		f.Fatalf("no released workflows: %v", err)
	}
	for _, name := range released {
		data, err := os.ReadFile(name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(data))
	}
	f.Add(`{"on": ["pull_request", "workflow_dispatch"], "jobs": {"a": {"steps": [{"uses": "a/provenance-gate@v1", "with": {"x": 1}}]}}}`)
	f.Add("on:\n  pull_request: ~\njobs:\n  a: &a\n    steps:\n    - uses: >-\n        a/provenance-gate@v1\n  b: *a")
	f.Fuzz(func(t *testing.T, text string) {
		gate, err := newDraft(workflowFolder+"/"+gateFile, text)
		if err != nil {
			return
		}
		before, pin := gate.gateSteps(), Pin{Uses: "acme/provenance-gate@v2", Form: FormDocker}
		u := update{drafts: []*draft{gate}}
		if u.plan(pin) != nil {
			return
		}
		kept := func(old, now gateStep) bool { return now.Uses == pin.Uses && maps.Equal(old.With, now.With) }
		for _, d := range u.drafts {
			if !d.isNamed(signalFile) && !slices.EqualFunc(before, d.gateSteps(), kept) {
				t.Errorf("%s lacks the pin or an input:\n%s", d.path, d.text)
			}
			d.onDisk = d.text
		}
		if err := u.plan(pin); err != nil || len(u.changed()) > 0 {
			t.Errorf("a second update: %v\n%s", err, u.account())
		}
	})
}
