package surface_test

import (
	"context"
	"encoding/json"
	"maps"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/provenancegate/provenance-gate/gate/surface"
)

// exampleTrees returns the repositories of the oracle, of the references and of the rules' examples.
func exampleTrees(t *testing.T) (trees []tree) {
	t.Helper()
	for _, f := range readFixtures(t) {
		trees = append(trees, withModes(f.unmarkedFiles()))
	}
	cases := readExamples[ruleExamples](t, "testdata/references.yml").Cases
	files := exampleFiles(t, "rules")
	for _, id := range slices.Sorted(maps.Keys(files)) {
		cases = append(cases, readExamples[ruleExamples](t, files[id]).Cases...)
	}
	for _, c := range cases {
		for _, changes := range c.pullRequests() {
			base := treeOf(c.Before)
			for _, change := range changes {
				change.apply(t, base, tree{}) // it adds the files that the case only names
			}
			if len(base) > 1 && len(base) < 50 {
				trees = append(trees, base)
			}
		}
	}
	return trees
}

func isPlainFile(content string) bool {
	return !strings.HasPrefix(content, link) && !strings.HasPrefix(content, submodule) && !strings.HasPrefix(content, tooLarge)
}

// testingT is a test, or one run of a property.
type testingT interface {
	rapid.TB
	Context() context.Context
}

const ordinaryFile = "zz/ordinary.txt"

// trailOf returns the trail of a tree, as it comes back from the disk.
func trailOf(t testingT, base tree) *surface.Trail {
	s, made, stored := newStore(), &surface.Trail{}, &surface.Trail{}
	c := s.comparison(base, tree{ordinaryFile: "hi"})
	c.Trail = made
	if _, err := surface.Compare(t.Context(), s, c); err != nil {
		t.Fatal(err)
	}
	data, err := json.Marshal(made)
	if err == nil {
		err = json.Unmarshal(data, stored)
	}
	if err != nil {
		t.Fatal(err)
	}
	return stored
}

// checkFastPaths compares both fast paths with reading everything, and reports whether the trail cleared the edits.
func checkFastPaths(t testingT, trail *surface.Trail, base, edits tree) (isCleared bool) {
	s := newStore()
	c := s.comparison(base, edits)
	want, err := surface.CompareWithoutShortcuts(t.Context(), s, c)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := surface.Compare(t.Context(), s, c); err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("in %q, the edits %q gave\n%+v, %v\nand without shortcuts\n%+v", base, edits, got, err, want)
	}
	isCleared, err = trail.Clears(t.Context(), s, c)
	if err != nil || isCleared && len(want) > 0 {
		t.Fatalf("in %q, the trail cleared the edits %q (error: %v), which give %+v", base, edits, err, want)
	}
	return isCleared
}

// Each file of each example is edited, and is added to a tree whose trail was made without it.
func TestFastPathsOnEveryExample(t *testing.T) {
	t.Parallel()
	cleared := 0
	for _, whole := range exampleTrees(t) {
		trail := trailOf(t, whole)
		for _, file := range slices.Sorted(maps.Keys(whole)) {
			if isPlainFile(whole[file]) && checkFastPaths(t, trail, whole, tree{file: whole[file] + "\necho edited\n"}) {
				cleared++
			}
			without := whole.edited(tree{file: deleted})
			checkFastPaths(t, trailOf(t, without), without, tree{file: whole[file]})
		}
	}
	if cleared == 0 {
		t.Error("no trail cleared anything")
	}
}

// Between the making of a trail and its use, files come, go, move and change.
func TestFastPathsAfterOtherChanges(t *testing.T) {
	t.Parallel()
	trees := exampleTrees(t)
	rapid.Check(t, func(t *rapid.T) {
		whole := rapid.SampledFrom(trees).Draw(t, "tree").edited(rapid.SampledFrom(trees).Draw(t, "second tree"))
		files := rapid.SampledFrom(slices.Sorted(maps.Keys(whole)))
		edit := rapid.Custom(func(t *rapid.T) tree {
			file, other := files.Draw(t, "file"), files.Draw(t, "other")
			return rapid.SampledFrom([]tree{
				{file: deleted},
				{file: whole[file] + "\n"},
				{file: whole[other]},
				{path.Join(path.Dir(other), path.Base(file)): whole[file]},
				{strings.ToUpper(file): whole[file]},
			}).Draw(t, "edit")
		})
		earlier, later := whole, whole
		for _, e := range rapid.SliceOfN(edit, 0, 2).Draw(t, "before the trail") {
			earlier = earlier.edited(e)
		}
		for _, e := range rapid.SliceOfN(edit, 0, 1).Draw(t, "since then") {
			later = later.edited(e)
		}
		trail := trailOf(t, earlier)
		for range 5 {
			checkFastPaths(t, trail, later, edit.Draw(t, "change"))
		}
	})
}

func TestATrailReadsNoWorkflow(t *testing.T) {
	base := tree{
		".github/workflows/ci.yml": "jobs: {a: {steps: [{run: sh scripts/test.sh}]}}",
		"scripts/test.sh":          "echo hi",
		"src/app.ts":               "1",
	}
	s := newStore()
	isCleared, err := trailOf(t, base).Clears(t.Context(), s, s.comparison(base, tree{"src/app.ts": "2", "src/new.ts": "3"}))
	if !isCleared || err != nil || s.reads > 0 {
		t.Errorf("got %v, %v, after %d reads", isCleared, err, s.reads)
	}
}

// A look-up that went past the tree's methods would be missing from every trail.
func TestTheSearchAsksOnlyRecordedQuestions(t *testing.T) {
	files, err := filepath.Glob("internal/reach/*.go")
	if err != nil || len(files) == 0 {
		t.Fatalf("no source: %v", err)
	}
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, direct := range []string{"tree.All", ".Change != nil"} {
			if strings.Contains(string(source), direct) {
				t.Errorf("%s has %q; use a method from tree/lookups.go", file, direct)
			}
		}
	}
}

func TestARepeatedStepIsReadInItsOwnPlace(t *testing.T) {
	const step = "      - run: |\n          echo hi\n          sh $NAME.sh\n"
	workflow := func(start, keys string) string {
		return start + "jobs:\n  a:\n" + keys + "    steps:\n" + step
	}
	base := tree{
		".github/workflows/a.yml": workflow("", "    env: {NAME: one}\n"),
		".github/workflows/b.yml": workflow("on: push\n", "    env: {NAME: two}\n"),
		".github/workflows/c.yml": workflow("", "    env: {NAME: one}\n    defaults: {run: {working-directory: web}}\n"),
		"one.sh":                  "echo hi", "two.sh": "echo hi", "web/one.sh": "echo hi",
	}
	for _, script := range []string{"one.sh", "two.sh", "web/one.sh"} {
		edits := tree{script: "echo ho"}
		checkFastPaths(t, &surface.Trail{}, base, edits)
		if len(compare(t, base, edits)[script]) == 0 {
			t.Errorf("%s has no finding", script)
		}
	}
}

func TestAFileIsReadByItsOwnName(t *testing.T) {
	base := tree{".husky/example.txt": "sh a.sh", ".husky/pre-commit": "sh a.sh", "a.sh": "echo hi"}
	found := compare(t, base, tree{"a.sh": "echo ho"})["a.sh"]
	if len(found) == 0 || !slices.Equal(found[0].Via, []string{".husky/pre-commit"}) {
		t.Errorf("got %+v", found)
	}
}

func TestAnImportThroughALinkIsFollowed(t *testing.T) {
	base := tree{".envrc": "node tools/a.js", "tools/a.js": "require('./link/b')", "tools/link": link + "real", "tools/real/b.js": "1"}
	edits := tree{"tools/real/b.js": "2"}
	checkFastPaths(t, trailOf(t, base), base, edits)
	if len(compare(t, base, edits)) == 0 {
		t.Error("there is no finding")
	}
}
