package catalogue

import (
	"slices"
	"strings"
	"testing"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
)

func TestEachPartOfAnAgentFolderReachesItsRule(t *testing.T) {
	for _, a := range agentFolders {
		if a.programs == nil && a.holds == nil {
			t.Errorf("the row for %s says nothing", a.folder)
		}
		for _, p := range a.holds {
			path := string(a.folder + p.suffix)
			isForPart := func(glob pattern.Glob) bool { return strings.HasPrefix(string(glob), path) }
			r := Lookup(p.rule)
			if r == nil || !slices.ContainsFunc(slices.Concat(r.Globs, r.Except), isForPart) {
				t.Errorf("the rule %q has no glob for %s", p.rule, path)
			}
		}
	}
}
