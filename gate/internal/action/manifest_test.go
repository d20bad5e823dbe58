package action

import (
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sethvargo/go-githubactions"
	"go.yaml.in/yaml/v3"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/environ"
	"github.com/provenancegate/provenance-gate/gate/internal/pull"
)

// manifest is an action.yml, with all that the root and the native one must share.
type manifest struct {
	Inputs map[string]struct {
		Description, Default string
		Required             bool
	}
	Outputs map[string]struct{ Description, Value string }
	Runs    struct{ Steps []compositeStep }
}

type compositeStep struct {
	ID, Run, Uses string
	Env           map[string]string
}

func readManifestAt(t *testing.T, path string) (m manifest) {
	t.Helper()
	data, err := os.ReadFile("../../../" + path)
	if err != nil {
		t.Fatal(err)
	}
	if err := yaml.Unmarshal(data, &m); err != nil {
		t.Fatal(err)
	}
	return m
}

// readManifest returns the root action.yml.
func readManifest(t *testing.T) manifest {
	t.Helper()
	return readManifestAt(t, "action.yml")
}

func TestManifestDeclaresTheInputsAndTheirDefaults(t *testing.T) {
	declared, read := readManifest(t).Inputs, map[string]bool{}
	got, err := readInputs(githubactions.New(githubactions.WithGetenv(func(variable string) string {
		name := strings.ToLower(strings.TrimPrefix(variable, "INPUT_"))
		read[name] = true
		return declared[name].Default
	})))
	if err != nil {
		t.Fatalf("action.yml's defaults are refused: %v", err)
	}
	if declared, read := slices.Sorted(maps.Keys(declared)), slices.Sorted(maps.Keys(read)); !slices.Equal(declared, read) {
		t.Errorf("action.yml declares the inputs %v, and the code reads %v", declared, read)
	}
	want, err := readInputs(githubactions.New(githubactions.WithGetenv(environ.List{"INPUT_TOKEN=${{ github.token }}"}.Get)))
	if err != nil || got != want {
		t.Errorf("action.yml's defaults give %+v, and absent inputs give %+v (error: %v)", got, want, err)
	}
}

func TestManifestDeclaresTheOutputs(t *testing.T) {
	workspace := t.TempDir()
	file := filepath.Join(workspace, "outputs")
	r := &run{
		log:    newRunner(environ.List{"GITHUB_WORKSPACE=" + workspace, "GITHUB_OUTPUT=" + file}, io.Discard),
		judge:  &pull.Judge{},
		judged: []pull.Result{{Report: gate.Report{Verdict: gate.VerdictPass}}},
	}
	r.writeJob()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	var written []string
	for _, match := range regexp.MustCompile(`(?m)^([\w-]+)<<`).FindAllStringSubmatch(string(data), -1) {
		written = append(written, match[1])
	}
	slices.Sort(written)
	if declared := slices.Sorted(maps.Keys(readManifest(t).Outputs)); !slices.Equal(declared, written) {
		t.Errorf("action.yml declares the outputs %v, and the code writes %v", declared, written)
	}
}
