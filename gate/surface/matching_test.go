package surface_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/provenancegate/provenance-gate/gate/surface"
)

// These tests are about what a policy's overrides match by.

func TestFullKeys(t *testing.T) {
	const ci, job = ".github/workflows/ci.yml", "jobs:\n  a:\n    steps:\n      - {run: echo, env: {A: 1, B: 1}}\n"
	var many strings.Builder
	for i := range 60 {
		fmt.Fprintf(&many, "      V%d: 1\n", i)
	}
	for _, c := range []struct {
		path, before, after, key string
		full                     []string
	}{
		{"package.json", "{}", `{"scripts": {"postinstall": "echo"}}`, "scripts.postinstall", nil},
		{"package.json", "{}", `{"dependencies": {"lodash.merge": "1"}}`, "dependencies.lodash.merge", []string{`dependencies.lodash\.merge`}},
		{ci, job, strings.Replace(job, "A: 1", "A: 2", 1), "jobs.a.steps.env", []string{"jobs.a.steps.env.A"}},
		{ci, job, strings.ReplaceAll(job, ": 1", ": 2"), "jobs.a.steps.env", []string{"jobs.a.steps.env.A", "jobs.a.steps.env.B"}},
		{ci, job, job + "    env: {LOG: 1, a b: 2}\n", "jobs.a.env", []string{"jobs.a.env.LOG", "jobs.a.env.…"}},
		{ci, job + "    env: {LOG: 1}\n", job, "jobs.a.env", []string{"jobs.a.env.LOG"}},
		{ci, job + "    env: none\n", job + "    env: {LOG: 1}\n", "jobs.a.env", []string{"jobs.a.env.**"}},
		{ci, job, job + "    env:\n" + many.String(), "jobs.a.env", []string{"jobs.a.env.**"}},
	} {
		found := compare(t, tree{c.path: c.before}, tree{c.path: c.after})[c.path]
		if len(found) != 1 || found[0].Key != c.key || !slices.Equal(found[0].FullKeys, c.full) {
			t.Errorf("%s\nwant %s with %q, got %+v", c.after, c.key, c.full, found)
		}
	}
}

func TestRoutes(t *testing.T) {
	const docs, release = ".github/workflows/docs.yml", ".github/workflows/release.yml"
	runs := func(command string) string { return "jobs: {a: {steps: [{run: " + command + "}]}}" }
	crowd := tree{}
	for i := range 2001 {
		crowd[fmt.Sprintf(".github/workflows/%d.yml", i)] = runs("sh x.sh")
	}
	for name, c := range map[string]struct {
		base tree
		want surface.Routes
	}{
		"two files of one rule": {
			tree{docs: runs("sh x.sh"), release: runs("sh ship.sh"), "ship.sh": "sh x.sh"},
			surface.Routes{Starts: []string{docs, release}, Runs: map[string][]string{docs: {"x.sh"}, release: {"ship.sh"}, "ship.sh": {"x.sh"}}},
		},
		"only the task that leads on": {
			tree{docs: runs("npm run docs"), release: runs("npm run ship"), "package.json": `{"scripts": {"docs": "sh x.sh", "ship": "echo"}}`},
			surface.Routes{Starts: []string{docs, "package.json"}, Runs: map[string][]string{docs: {"package.json"}, "package.json": {"x.sh"}}},
		},
		"a file that is followed as a whole": {
			tree{docs: runs("make docs"), "Makefile": "docs:\n\tsh x.sh\n"},
			surface.Routes{Starts: []string{docs, "Makefile"}, Runs: map[string][]string{docs: {"Makefile"}, "Makefile": {"x.sh"}}},
		},
		"a task in every package": {
			tree{docs: runs("pnpm -r build"), release: runs("pnpm -r build"), "web/package.json": `{"scripts": {"build": "sh ../x.sh"}}`},
			surface.Routes{
				Starts: []string{docs, release, "web/package.json"},
				Runs:   map[string][]string{docs: {"web/package.json"}, release: {"web/package.json"}, "web/package.json": {"x.sh"}},
			},
		},
		"through a file that runs automatically": {
			tree{release: "jobs: {a: {steps: [{uses: ./.github/actions/a}]}}", ".github/actions/a/action.yml": "runs: {steps: [{run: sh x.sh}]}"},
			surface.Routes{
				Starts: []string{".github/actions/a/action.yml", release},
				Runs:   map[string][]string{release: {".github/actions/a/action.yml"}, ".github/actions/a/action.yml": {"x.sh"}},
			},
		},
		"too many": {crowd, surface.Routes{Unknown: true}},
	} {
		c.base["x.sh"] = "echo"
		s := newStore()
		asked := s.comparison(c.base, tree{"x.sh": "echo hi"})
		asked.WithRoutes = true
		found, err := surface.Compare(t.Context(), s, asked)
		if err != nil || found["x.sh"] == nil {
			t.Fatalf("%s: no finding: %v", name, err)
		}
		if got := found["x.sh"][0].Routes; !reflect.DeepEqual(got, &c.want) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}
