package surface_test

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/provenancegate/provenance-gate/gate/surface"
)

// labelledCase says whether the change to Path is sensitive when After is laid over Before.
type labelledCase struct {
	ID, Path, Why string
	Before        tree               `json:"files_before"`
	After         map[string]*string `json:"files_after"`
	Sensitive     bool
}

func labelledCases(t *testing.T, name string) (cases []labelledCase) {
	t.Helper()
	data, err := os.ReadFile("../../testdata/cases/" + name + ".jsonl")
	if err != nil {
		t.Fatal(err)
	}
	counts := map[bool]int{}
	for line := range strings.Lines(string(data)) {
		var c labelledCase
		if err := json.Unmarshal([]byte(line), &c); err != nil {
			t.Fatal(err)
		}
		cases = append(cases, c)
		counts[c.Sensitive]++
	}
	t.Logf("%s: %d sensitive and %d quiet cases", name, counts[true], counts[false])
	return cases
}

// judge checks the label, and returns the findings.
func (c labelledCase) judge(t *testing.T) []surface.Finding {
	t.Helper()
	edits := tree{}
	for path, content := range c.After {
		edits[path] = deleted
		if content != nil {
			edits[path] = *content
		}
	}
	found := compare(t, c.Before, edits)[c.Path]
	if isFlagged := topTier(found) != quiet; isFlagged != c.Sensitive {
		t.Errorf("%s (%s): sensitive should be %t, got %+v", c.ID, c.Why, c.Sensitive, found)
	}
	return found
}

func TestLabelledChanges(t *testing.T) {
	alarming := []string{"agent auto-approval", "instructions with hidden characters", "embedded git directory"}
	for _, c := range labelledCases(t, "changes") {
		found := c.judge(t)
		if topTier(found) == surface.Alarm && !slices.Contains(alarming, c.Why) {
			t.Errorf("%s (%s): false alarm %+v", c.ID, c.Why, found)
		}
	}
}

func TestLabelledReferences(t *testing.T) {
	for _, c := range slices.Concat(labelledCases(t, "reach"), labelledCases(t, "reports"), labelledCases(t, "regressions")) {
		c.judge(t)
	}
}
