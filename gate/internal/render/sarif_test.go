package render

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/provenancegate/provenance-gate/gate"
)

func TestFingerprintsSurvivePushes(t *testing.T) {
	before, after := reportWith("a", 1), reportWith("a", 1)
	after.Head, after.Files[0].Findings[0].Line = "7654321", 9
	for _, name := range []string{"provenanceGate/v1", "primaryLocationLineHash"} {
		a, b := fingerprints(t, before, name), fingerprints(t, after, name)
		if len(a) != 2 || a[0] == a[1] || !slices.Equal(a, b) {
			t.Errorf("%s: want two that differ and then stay, got %q and then %q", name, a, b)
		}
	}
}

func fingerprints(t *testing.T, r gate.Report, name string) (found []string) {
	t.Helper()
	text, err := SARIF(r)
	if err != nil {
		t.Fatal(err)
	}
	var log sarifLog
	if err := json.Unmarshal(text, &log); err != nil {
		t.Fatal(err)
	}
	for _, result := range log.Runs[0].Results {
		found = append(found, result.Fingerprints[name])
	}
	return found
}
