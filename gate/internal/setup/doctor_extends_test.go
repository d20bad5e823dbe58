package setup

import (
	"testing"

	"github.com/provenancegate/provenance-gate/gate/internal/workflowfile"
)

func TestAccessToPrivateCentralPolicy(t *testing.T) {
	for _, c := range []struct {
		options Options
		canRead bool
	}{
		{Options{Wiring: TwoWorkflows, Extends: "acme/.github"}, false},
		{Options{Wiring: App, Preset: Default}, false},
		{Options{Wiring: App, Extends: "acme/other"}, false},
		{Options{Wiring: App, Extends: "acme/.github", Repository: "other/shop"}, false},
		{Options{Wiring: App, Extends: "acme/.github", Repository: "Acme/shop"}, true},
	} {
		files, err := Files(c.options)
		if err != nil {
			t.Fatal(err)
		}
		w, err := parseWorkflow(files[0].Path, workflowfile.Read([]byte(files[0].Content)))
		if err != nil {
			t.Fatal(err)
		}
		exam := Exam{steps: w.gateSteps()}
		exam.checkAccessTo("acme/.github")
		if canRead := len(exam.Checks) == 0; canRead != c.canRead {
			t.Errorf("%+v: %+v", c.options, exam.Checks)
		}
	}
}
