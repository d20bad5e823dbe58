package surface_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// This file holds the gate against what real tools ran. oracle_tools_test.go checks those answers with the tools.

const (
	oracleFolder      = "testdata/oracle"
	knownFailuresFile = oracleFolder + "/known-failures.txt"
)

// fixture is a tiny repository, a command, and which of the candidate files the command ran.
type fixture struct {
	Name string `yaml:"name"`
	// PersonRuns is a command that the gate never sees, for a tool that finds its files by name.
	PersonRuns string `yaml:"a person runs"`
	// WorkflowRuns is the only step of a workflow, which is added to the files.
	WorkflowRuns string `yaml:"a workflow runs"`
	// Files needn't list a candidate that does nothing but write its marker.
	Files map[string]string `yaml:"files"`
	Ran   []string          `yaml:"ran"`
	Idle  []string          `yaml:"idle"`
}

const workflowStart = `on: push
jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: |
`

func (f fixture) command() string { return f.PersonRuns + f.WorkflowRuns }

func (f fixture) candidates() []string { return slices.Concat(f.Ran, f.Idle) }

// unmarkedFiles is the whole repository, before any candidate has its marker.
func (f fixture) unmarkedFiles() map[string]string {
	files := map[string]string{}
	for _, path := range f.candidates() {
		files[path] = emptyProgram(path)
	}
	maps.Copy(files, f.Files)
	if f.WorkflowRuns != "" {
		workflow := workflowStart
		for line := range strings.Lines(f.WorkflowRuns) {
			workflow += "          " + line
		}
		files[".github/workflows/ci.yml"] = workflow
	}
	return files
}

func isScript(text string) bool { return strings.HasPrefix(text, "#!") }

// withModes makes each file that starts with "#!" executable.
func withModes(files map[string]string) tree {
	all := tree{}
	for path, text := range files {
		if isScript(text) {
			text = executable + text
		}
		all[path] = text
	}
	return all
}

// readFixtures returns every fixture, named after its file as in "make/a variable".
func readFixtures(t *testing.T) []fixture {
	t.Helper()
	files, err := filepath.Glob(oracleFolder + "/*.yml")
	if err != nil || len(files) == 0 {
		t.Fatalf("no fixtures in %s: %v", oracleFolder, err)
	}
	var all []fixture
	seen := map[string]bool{}
	for _, file := range files {
		for _, f := range readExamples[[]fixture](t, file) {
			f.Name = strings.TrimSuffix(filepath.Base(file), ".yml") + "/" + f.Name
			switch {
			case seen[f.Name]:
				t.Fatalf("%s: another fixture has this name", f.Name)
			case (f.PersonRuns == "") == (f.WorkflowRuns == ""):
				t.Fatalf(`%s: give either "a person runs" or "a workflow runs"`, f.Name)
			case len(f.Ran) == 0:
				t.Fatalf("%s: nothing ran, so nothing shows that the command works", f.Name)
			}
			seen[f.Name] = true
			all = append(all, f)
		}
	}
	return all
}

// replay adds the marker to each candidate in turn, and returns a line for each that the gate judges wrongly.
func (f fixture) replay(t *testing.T) (failures []string) {
	t.Helper()
	files := f.unmarkedFiles()
	base := withModes(files)
	for _, path := range f.candidates() {
		edit := withModes(map[string]string{path: withMarker(t, path, files[path], "marker")})
		flagged := len(compare(t, base, edit)[path]) > 0
		ran := slices.Contains(f.Ran, path)
		switch {
		case ran && !flagged:
			failures = append(failures, fmt.Sprintf("%s: %s ran, but has no finding", f.Name, path))
		case !ran && flagged:
			failures = append(failures, fmt.Sprintf("%s: %s is idle, but has a finding", f.Name, path))
		}
	}
	return failures
}

func TestOracleReplay(t *testing.T) {
	var failures []string
	for _, f := range readFixtures(t) {
		failures = append(failures, f.replay(t)...)
	}
	list, err := os.ReadFile(knownFailuresFile)
	if err != nil {
		t.Fatal(err)
	}

	var kept []string
	for line := range strings.Lines(string(list)) {
		line = strings.TrimSuffix(line, "\n")
		switch {
		case strings.HasPrefix(line, "#") || slices.Contains(failures, line):
			kept = append(kept, line)
		case !*update:
			t.Errorf(`no longer fails, so run "go test ./gate/surface -run OracleReplay -update": %s`, line)
		}
	}
	for _, failure := range failures {
		if !slices.Contains(kept, failure) {
			t.Error(failure)
		}
	}
	if *update {
		if err := os.WriteFile(knownFailuresFile, []byte(strings.Join(kept, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
