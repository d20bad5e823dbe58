package reach

import (
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// drawWorkflow puts few texts in many surroundings.
func drawWorkflow(t *rapid.T) string {
	oneOf := func(choices ...string) string { return rapid.SampledFrom(choices).Draw(t, "part") }
	lines := []string{
		oneOf("", "env: {A: a.sh}", "env: {A: b.sh}", "env: {NODE_OPTIONS: -r ./a.js}"),
		"jobs:",
		" job:",
		oneOf("", "  runs-on: windows-latest", "  strategy: {matrix: {a: [a, b]}}", "  defaults: {run: {working-directory: $A}}"),
		"  steps:",
	}
	for range rapid.IntRange(1, 4).Draw(t, "steps") {
		key := oneOf("run", "other", "shell", "with:\n     script", "env:\n     B", "env:\n     BASH_ENV")
		text := oneOf(`./$A`, `.\a.ps1`, "echo\n      ./${{ matrix.a }}.sh", "require('./a.js')",
			`echo A=c.sh >> $GITHUB_ENV`, `echo A=d.sh >> $GITHUB_ENV`)
		lines = append(lines,
			"  - "+oneOf("id: a", "shell: pwsh", "shell: node {0}", "working-directory: a"),
			"    "+key+": "+oneOf("", "|-\n      ")+text)
	}
	return strings.Join(lines, "\n")
}

func TestKnownPassagesChangeNoReading(t *testing.T) {
	known := &knownPassages{}
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			workflow := drawWorkflow(t)
			isFrugal := rapid.Bool().Draw(t, "frugal")
			read := func(passages *knownPassages) reading {
				r := reading{passages: passages, wanted: map[string]bool{}, isFrugal: isFrugal}
				r.addUnderRule(view.View{Rule: catalogue.Lookup("github-workflow"), Name: "a.yml"}, tree.NewContent([]byte(workflow)))
				return reading{references: r.references, variables: r.variables, wanted: r.wanted, steps: r.steps, err: r.err}
			}
			if got, want := read(known), read(nil); !reflect.DeepEqual(got, want) {
				t.Fatalf("%s\n got %+v\nwant %+v", workflow, got, want)
			}
		}
	})
}
