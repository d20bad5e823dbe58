package gate

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/provenancegate/provenance-gate/gate/surface"
	"github.com/provenancegate/provenance-gate/provenance"
)

var writtenBy = map[string]CommitFacts{
	"agent":    {SHA: "agent", Evidence: []provenance.Evidence{{Signal: provenance.SignalTrailer, Strength: provenance.Declared, Agent: "amp"}}},
	"human":    {SHA: "human"},
	"bot":      {SHA: "bot", Bot: true},
	"verified": {SHA: "verified", Bot: true, VerifiedBot: "renovate[bot]"},
}

func agentChange(rule surface.RuleID, tier surface.Tier) Facts {
	facts := Facts{Policy: DefaultPolicy(), Today: "2027-06-30", Files: []FileFacts{{
		Path: "a/b", Change: Modified, Commits: []SHA{"agent"}, Findings: []Finding{{Finding: surface.Finding{Rule: rule, Tier: tier}}},
	}}}
	for _, name := range []string{"agent", "human", "bot", "verified"} {
		facts.Commits = append(facts.Commits, writtenBy[name])
	}
	return facts
}

func TestDecisions(t *testing.T) {
	const strictOnPeople = "decisions: {human: {high: block}}"
	for _, c := range []struct {
		policy   string
		commits  []SHA
		tier     surface.Tier
		origin   provenance.Origin
		decision Decision
	}{
		{"", []SHA{"agent", "human"}, surface.Medium, provenance.Agent, Review},
		{"", []SHA{"agent"}, surface.Alarm, provenance.Agent, Block},
		{"", []SHA{"human"}, surface.Critical, provenance.Human, Allow},
		{"", []SHA{"human"}, surface.Alarm, provenance.Human, Review},
		{"", nil, surface.Alarm, provenance.Unknown, Block},
		{"", []SHA{"human", "unlisted"}, surface.High, provenance.Unknown, Review},
		{"", []SHA{"human"}, "novel", provenance.Human, Block},
		{strictOnPeople, []SHA{"bot"}, surface.High, provenance.Bot, Block},
		{strictOnPeople, []SHA{"verified"}, surface.High, provenance.Bot, Allow},
		{strictOnPeople, []SHA{"verified", "human"}, surface.High, provenance.Bot, Block},
		{strictOnPeople, []SHA{"agent", "human"}, surface.High, provenance.Agent, Block},
		{"decisions: {bot: {high: notify}}", []SHA{"bot"}, surface.High, provenance.Bot, Notify},
		{"exceptions: {glob: a, reason: x, expires: 2027-06-30}", []SHA{"agent"}, surface.Alarm, provenance.Agent, Allow},
		{"exceptions: {glob: a, reason: x, expires: 2027-06-29}", []SHA{"agent"}, surface.Alarm, provenance.Agent, Block},
		{"exceptions: {glob: A, reason: x}", []SHA{"agent"}, surface.Alarm, provenance.Agent, Block},
		{"exceptions: {glob: a, reason: x, rule: claude-settings}", []SHA{"agent"}, surface.Alarm, provenance.Agent, Block},
	} {
		facts := agentChange("embedded-git-dir", c.tier)
		facts.Policy, facts.Files[0].Commits = mustParse(t, c.policy), c.commits
		r := Decide(facts)
		if f := r.Files[0]; f.Origin != c.origin || f.Decision != c.decision || (r.Verdict != VerdictPass) != c.decision.Holds() {
			t.Errorf("%+v: got %s, %s, %s", c, f.Origin, f.Decision, r.Verdict)
		}
	}
}

func TestZeroPolicyBlocks(t *testing.T) {
	facts := agentChange("x", surface.Medium)
	if facts.Policy = (Policy{}); Decide(facts).Verdict != VerdictBlock {
		t.Error("a policy that was never set let a change through")
	}
}

func TestDecideIsPureAndReplays(t *testing.T) {
	build := func() Facts {
		facts := agentChange("x", surface.High)
		facts.Policy = mustParse(t, "exceptions: {glob: a, reason: x, expires: 2020-01-01}")
		facts.Inferred = []provenance.Evidence{{Signal: provenance.SignalBranch, Strength: provenance.Inferred, Agent: "codex"}}
		facts.PullRequest = &PullRequest{Reviews: []ReviewFacts{{ID: 1, Reviewer: Account{"ann", 1}, State: ReviewApproved, Person: true, Access: AccessWrite}}}
		facts.Files[0].CoveredBy = []ReviewID{1}
		return facts
	}
	facts := build()
	saved, err := json.Marshal(Decide(facts))
	if err != nil || !reflect.DeepEqual(facts, build()) || bytes.Contains(saved, []byte("null")) {
		t.Fatalf("facts were changed, or a list is null: %v\n%s", err, saved)
	}
	replayed, err := Replay(saved)
	if again, _ := json.Marshal(replayed); err != nil || !bytes.Equal(again, saved) || replayed.Files[0].Decision != Approved {
		t.Errorf("%v\n%s\n%s", err, saved, again)
	}
}

// TestStoredFormatsStillOpen holds later releases to the files that earlier ones wrote. Add files; never edit them.
func TestStoredFormatsStillOpen(t *testing.T) {
	for name, saved := range storedReports(t) {
		r, err := Replay(saved)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		var before, after any
		again, _ := json.Marshal(r)
		if json.Unmarshal(saved, &before) != nil || json.Unmarshal(again, &after) != nil || !contains(after, before) {
			t.Errorf("%s didn't open whole:\n%s", name, again)
		}
	}
}

// The digests are those that each file's release gave it.
func TestStoredPoliciesKeepTheirDigest(t *testing.T) {
	for name, want := range map[string]string{
		"policy-1.yml":           "sha256:c24003b8e09ea687913929c35ba5031aa1f3aebf1d2134d2d50897e7c13cafc4",
		"policy-1-central.yml":   "sha256:4da2f5368731e398f20933fd1d19682fd9ea1dc089f2339e3069619034999d11",
		"policy-1-extends.yml":   "sha256:2be1eb2bf42bf305fddea2cfaa6e4cf84355779bab92d419d7553a153f53f0f4",
		"policy-1-overrides.yml": "sha256:bc599dfa9bbc0eeb21bff5c95f8b474eaeaec40c3602fd7015ba96bbf057e34a",
	} {
		text, err := os.ReadFile(formats + name)
		if got := mustParse(t, string(text)).Digest(); err != nil || got != want {
			t.Errorf("%s has the digest %s: %v", name, got, err)
		}
	}
}

const formats = "../testdata/formats/"

func storedReports(t testing.TB) map[string][]byte {
	t.Helper()
	names, err := filepath.Glob(formats + "report-*.json")
	if err != nil || names == nil {
		t.Fatal("no reports:", err)
	}
	reports := map[string][]byte{}
	for _, name := range names {
		if reports[name], err = os.ReadFile(name); err != nil {
			t.Fatal(err)
		}
	}
	return reports
}

// contains reports whether decoded JSON holds all of part. Later releases may add keys.
func contains(whole, part any) bool {
	switch part := part.(type) {
	case map[string]any:
		object, _ := whole.(map[string]any)
		for key, value := range part {
			if !contains(object[key], value) {
				return false
			}
		}
		return true
	case []any:
		list, _ := whole.([]any)
		for i := range part {
			if len(list) != len(part) || !contains(list[i], part[i]) {
				return false
			}
		}
		return len(list) == len(part)
	}
	return whole == part
}

func FuzzReplay(f *testing.F) {
	for _, saved := range storedReports(f) {
		f.Add(saved)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if r, err := Replay(data); err == nil && (r.Verdict == VerdictPass) != (len(r.Held()) == 0) {
			t.Errorf("the verdict %s disagrees with the files", r.Verdict)
		}
	})
}

func TestDisguisedPathKeepsItsApprovers(t *testing.T) {
	facts := agentChange(surface.RulePolicyPath, surface.High)
	facts.Policy, facts.Files[0].Path = mustParse(t, "paths: {glob: deploy/, from: sre}"), "deploy./a"
	if needs := Decide(facts).Files[0].Needs; !reflect.DeepEqual(needs, []Need{{Circle: Listed, From: []Approver{"@sre"}, Count: 1}}) {
		t.Errorf("needs %+v", needs)
	}
}
