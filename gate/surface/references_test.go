package surface_test

import (
	"slices"
	"testing"
)

func TestReferenceExamples(t *testing.T) {
	for _, c := range readExamples[ruleExamples](t, "testdata/references.yml").Cases {
		t.Run(c.Name, func(t *testing.T) { c.run(t, "github-workflow") })
	}
}

func TestEachHopHasItsLine(t *testing.T) {
	base := tree{
		".github/workflows/ci.yml": "jobs:\n  a:\n    steps:\n      - run: |\n          echo hi\n          ci/a.sh\n",
		"Makefile":                 "docs: tables\n\techo hi\ntables:\n\techo hi\n\tsh ci/a.sh\n",
		"ci/a.sh":                  "#!/bin/sh\n\npython ci/b.py\n",
		"ci/b.py":                  "'''Two\nlines.'''\nimport os\nos.system('node ci/c.js')\n",
		"ci/c.js":                  "/*\n*/\n\n\nrequire('./d')\n",
	}
	found := compare(t, base, tree{"ci/d.js": "hi()"})["ci/d.js"]
	lines := map[string][]int{}
	for _, f := range found {
		lines[string(f.Rule)] = f.ViaLines
	}
	if !slices.Equal(lines["github-workflow"], []int{6, 3, 4, 5}) || !slices.Equal(lines["make"], []int{5, 3, 4, 5}) {
		t.Errorf("got %+v", found)
	}
}

func TestAHopThatOnlyTheBaseHasIsWithoutALine(t *testing.T) {
	found := compare(t, tree{".envrc": "\n./a.sh"}, tree{".envrc": "echo hi", "a.sh": "echo hi"})["a.sh"]
	if len(found) != 1 || !slices.Equal(found[0].ViaLines, []int{0}) {
		t.Errorf("got %+v", found)
	}
}

func TestACommandInAHereDocumentHasItsOwnLine(t *testing.T) {
	for name, content := range map[string]string{
		".envrc":     "echo hi\nsh <<EOT\necho hi\n./a.sh\nEOT\n",
		"Dockerfile": "FROM scratch\nRUN <<EOT\necho hi\n./a.sh\nEOT\n",
	} {
		found := compare(t, tree{name: content}, tree{"a.sh": "echo hi"})["a.sh"]
		if len(found) != 1 || !slices.Equal(found[0].ViaLines, []int{4}) {
			t.Errorf("%s: got %+v", name, found)
		}
	}
}
