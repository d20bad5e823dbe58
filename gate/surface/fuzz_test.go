package surface_test

import (
	"maps"
	"reflect"
	"slices"
	"testing"
)

// FuzzCompare varies the files of the cases: any content must give one result, and no change none.
func FuzzCompare(f *testing.F) {
	files := exampleFiles(f, "rules")
	for _, id := range slices.Sorted(maps.Keys(files)) {
		for _, c := range readExamples[ruleExamples](f, files[id]).Cases {
			for _, path := range slices.Sorted(maps.Keys(c.Before)) {
				f.Add(path, "", string(c.Before[path]))
			}
			for _, change := range slices.Concat(c.pullRequests()...) {
				base, edits := treeOf(c.Before), tree{}
				if path := change.apply(f, base, edits); change.Write != "" || change.Edit != "" {
					f.Add(path, base[path], edits[path])
				}
			}
		}
	}
	f.Fuzz(func(t *testing.T, path, before, after string) {
		base := tree{"a.sh": "echo hi", "scripts/a.js": "require('./b')", "l": link + "scripts", path: before}
		edits := tree{"scripts/b.js": "1", "a.sh": "echo ho", path: after}
		if first, second := compare(t, base, edits), compare(t, base, edits); !reflect.DeepEqual(first, second) {
			t.Fatalf("two runs gave %+v and %+v", first, second)
		}
		if found := compare(t, base, tree{path: before}); len(found) > 0 {
			t.Fatalf("no change gave %+v", found)
		}
	})
}
