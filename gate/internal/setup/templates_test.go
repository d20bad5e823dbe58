package setup

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/provenancegate/provenance-gate/gate/internal/workflowfile"
)

const project = "../../.."

func readProject(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(project, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestExamplesAreTheTemplates(t *testing.T) {
	names, err := fs.Glob(templates, "templates/*/*")
	if err != nil || len(names) == 0 {
		t.Fatalf("no templates: %v", err)
	}
	for _, name := range names {
		want, _ := templates.ReadFile(name)
		if example := strings.Replace(name, "templates", "examples", 1); readProject(t, example) != string(want) {
			t.Errorf("%s differs from its template; run: cp -r gate/internal/setup/templates/* examples/", example)
		}
	}
}

// The gate must know its own workflows, to guard them, under whatever name its copy has.
func TestWorkflowsAreRecognised(t *testing.T) {
	for _, wiring := range []Wiring{OneFile, TwoWorkflows, App} {
		files, err := Files(Options{Wiring: wiring, Preset: Default, Uses: "acme/tools/guard@v1"})
		if err != nil {
			t.Fatal(err)
		}
		for _, f := range files {
			if workflowfile.IsPath(f.Path) && !workflowfile.Read([]byte(f.Content)).MayAffectGate() || strings.Contains(f.Content, "provenancegate") {
				t.Errorf("%s: %s isn't recognised, or still names the original:\n%s", wiring, f.Path, f.Content)
			}
		}
	}
}

func TestOwnGateRunsOnlyMain(t *testing.T) {
	w, err := parseWorkflow("", workflowfile.Read([]byte(readProject(t, ".github/workflows/provenance-gate.yml"))))
	if err != nil {
		t.Fatal(err)
	}
	exam := Exam{steps: w.gateSteps()}
	if len(exam.steps) != 1 || exam.runsOn(onPull, onReview, onQueue) {
		t.Fatalf("want one gate step, in a workflow that no pull request supplies: %+v", w)
	}
	if steps := exam.steps[0].job.Steps; len(steps) != 2 || steps[0].Input("ref") != "refs/heads/main" {
		t.Errorf("want a checkout of main, and then the Action: %+v", steps)
	}
}

func FuzzParseWorkflow(f *testing.F) {
	f.Add("on: [push]\npermissions: write-all\njobs: {a: {environment: {name: x}, steps: [{uses: a/provenance-gate@v1, with: {mode: 1}}]}}")
	f.Add("on: &a {pull_request: *a}\njobs: {a: {environment: &e {name: *e}}}")
	f.Fuzz(func(t *testing.T, text string) {
		w, err := parseWorkflow("a.yml", workflowfile.Read([]byte(text)))
		for _, s := range w.gateSteps() {
			if err == nil && (s.Uses == "" || s.context() == "") {
				t.Errorf("a gate step lacks its action or status: %+v", s)
			}
		}
	})
}
