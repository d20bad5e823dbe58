package gate

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/provenancegate/provenance-gate/gate/surface"
	"github.com/provenancegate/provenance-gate/provenance"
)

const extendsCentral = "extends: acme/.github\n"

func mustJoin(t rapid.TB, central, local string) Policy {
	t.Helper()
	c, centralErr := ParsePolicy([]byte(central))
	l, localErr := ParsePolicy([]byte(extendsCentral + local))
	joined, err := l.Join(c, "Acme/Shop")
	if centralErr != nil || localErr != nil || err != nil {
		t.Fatalf("%v, %v, %v\n%s\n%s", centralErr, localErr, err, central, local)
	}
	return joined
}

func TestJoinedDecisions(t *testing.T) {
	const (
		open      = "locked: [alarm]\n"
		exception = "exceptions: {glob: a, reason: x}"
		lowers    = "overrides: {glob: a, at-most: notify, reason: x}"
	)
	for _, c := range []struct {
		central, local string
		decision       Decision
		source         Source
	}{
		{"", "", Review, Central},
		{"decisions: {agent: {high: notify}}", "", Notify, Central},
		{"", "decisions: {agent: {high: block}}", Block, Local},
		{"", "decisions: {agent: {high: allow}}", Review, Central},
		{open, "decisions: {agent: {high: allow}}", Allow, Local},
		{"", lowers, Review, Central},
		{open, lowers, Notify, Local},
		{open + "overrides: {glob: a, at-least: block}", lowers, Block, Central},
		{lowers, "", Notify, Central},
		{lowers, "decisions: {agent: {high: block}}", Block, Local},
		{lowers, "overrides: {glob: a, at-least: review}", Review, Local},
		{"", exception, Review, Central},
		{"", "decisions: {agent: {high: block}}\n" + exception, Block, Local},
		{open, exception, Allow, Local},
		{exception, "decisions: {agent: {high: block}}", Allow, Central},
		{"exceptions: {glob: a, reason: x, repos: [shop]}", "", Allow, Central},
		{"exceptions: {glob: a, reason: x, repos: [ACME/sh*]}", "", Allow, Central},
		{"exceptions: {glob: a, reason: x, repos: [shop2, other/shop]}", "", Review, Central},
		{"exceptions: {glob: a, reason: x, expires: 2020-01-01}", "", Review, Central},
		{"decisions: {human: {high: block}}", "agents: {id: amp, emails: dev@example.com}", Block, Central},
	} {
		facts := agentChange("direnv", surface.High)
		facts.Policy = mustJoin(t, c.central, c.local)
		if got := Decide(facts).Files[0].Findings[0]; got.Decision != c.decision || got.Source != c.source {
			t.Errorf("%+v: got %s from %s", c, got.Decision, got.Source)
		}
	}
}

func TestUnjoinedPolicyBlocks(t *testing.T) {
	facts := agentChange("direnv", surface.High)
	facts.Policy = mustParse(t, extendsCentral+"decisions: {agent: {high: allow}}\nexceptions: {glob: a, reason: x}")
	if got := Decide(facts).Verdict; got != VerdictBlock {
		t.Errorf("got %s without the central policy", got)
	}
}

func TestLeavingNeedsTheCentralApprovers(t *testing.T) {
	for keepsExtends, want := range map[bool]string{true: "[[@team]]", false: "[[@security] [@team]]"} {
		facts := agentChange(surface.RuleGatePolicy, surface.Critical)
		facts.Policy, facts.KeepsExtends = mustJoin(t, "locked: []\napproval: {from: security}", "approval: {from: team}"), keepsExtends
		var from [][]Approver
		for _, need := range Decide(facts).Files[0].Needs {
			from = append(from, need.From)
		}
		if got := fmt.Sprint(from); got != want {
			t.Errorf("keeps extends %t: needs %s, want %s", keepsExtends, got, want)
		}
	}
}

func TestReportHoldsOnlyEntriesThatBore(t *testing.T) {
	facts := agentChange("direnv", surface.High)
	facts.Policy = mustJoin(t, `
paths: [{glob: private, from: private}]
agents: [{id: private, logins: private}]
overrides: [{glob: private, at-least: block}, {origin: bot, at-least: block, reason: private}, {glob: a, at-least: block}]
exceptions: [{glob: private, reason: x}, {glob: a, reason: private, repos: private}, {glob: a, reason: x, repos: [shop, private], expires: 2020-01-01}]`, "")
	r := Decide(facts)
	saved, err := json.Marshal(r)
	if err != nil || bytes.Contains(saved, []byte("private")) || bytes.Contains(saved, []byte("null")) {
		t.Errorf("%v\n%s", err, saved)
	}
	if o := r.Files[0].Findings[0].Override; o == nil || o.Entry != 3 || o.Source != Central {
		t.Errorf("the override is %+v, want the central policy's third", o)
	}
	if len(r.Policy.Exceptions) != 1 || r.PolicyDigest != facts.Policy.Digest() {
		t.Errorf("want the expired exception, and the whole policy's digest:\n%s", saved)
	}
}

func TestParseExtends(t *testing.T) {
	for typed, want := range map[string]Extends{
		" Acme/.GitHub ": "acme/.github", "acme/p:./Gate/a.yml": "acme/p:Gate/a.yml", "acme/p:/a.yml": "acme/p:a.yml",
		"acme": "", "acme/..": "", "a/b/c": "", "a/b@main": "", "a/b:": "", "a/b:../c": "", "a/b:c@main": "", "https://github.com/a/b": "",
	} {
		if got, err := ParseExtends(typed); got != want || (err == nil) != (want != "") {
			t.Errorf("%q: got %q, %v", typed, got, err)
		}
	}
}

var (
	drawnPaths  = []string{"a/x", "a/y", "b/x", "b./x"}
	drawnGlobs  = []string{`"**"`, "a", "a/x", "b"}
	drawnLogins = []string{"ann", "bob", "dev", "x-bot"}
)

func pick[T any](t *rapid.T, options ...T) T { return rapid.SampledFrom(options).Draw(t, "") }

// someOf returns a YAML list or mapping's inside: up to three items, without the empty ones.
func someOf(t *rapid.T, item func() string) string {
	items := make([]string, rapid.IntRange(0, 3).Draw(t, "items"))
	for i := range items {
		items[i] = item()
	}
	return strings.Join(items, ", ")
}

// maybe returns each of some YAML pairs or not.
func maybe(t *rapid.T, pairs ...string) string {
	return strings.Join(slices.DeleteFunc(pairs, func(string) bool { return rapid.Bool().Draw(t, "omitted") }), ", ")
}

// drawPolicyText draws a policy that may use every key which bears on a decision.
func drawPolicyText(t *rapid.T) string {
	decision := func() string { return string(pick(t, policyDecisions...)) }
	glob := func() string { return "glob: " + pick(t, drawnGlobs...) }
	from := func() string { return "from: " + pick(t, "ann", "[ann, bob]", "x-bot", "codeowners", "acme/team") }
	row := func(origin string) string {
		return origin + ": {" + maybe(t, "alarm: "+decision(), "critical: "+decision(), "high: "+decision(), "medium: "+decision()) + "}"
	}
	path := func() string { return "{" + glob() + ", " + maybe(t, from()) + "}" }
	override := func() string {
		bound := pick(t, "at-least: ", "at-most: ") + decision()
		matchers := maybe(t, "origin: "+pick(t, "agent", "bot", "human", "unknown"), "rule: direnv", "effect: new-host")
		return "{reason: x, " + glob() + ", " + bound + ", " + matchers + "}"
	}
	exception := func() string {
		return "{reason: x, " + glob() + ", " + maybe(t, "rule: direnv", "expires: 2020-01-01") + "}"
	}
	lines := []string{
		"decisions: {" + maybe(t, row("agent"), row("bot"), row("human")) + "}",
		"evidence: " + pick(t, "declared", "inferred"),
		"approval: {" + maybe(t, from(), "count: "+pick(t, "1", "2"), "independent: "+pick(t, "true", "false")) + "}",
		"paths: [" + someOf(t, path) + "]",
		"overrides: [" + someOf(t, override) + "]",
		"exceptions: [" + someOf(t, exception) + "]",
	}
	return strings.Join(slices.DeleteFunc(lines, func(string) bool { return rapid.IntRange(0, 3).Draw(t, "key") == 3 }), "\n")
}

func drawPullRequest(t *rapid.T) Facts {
	facts := agentChange("", "")
	facts.PullRequest = &PullRequest{Author: Account{Login: "dev"}, HistoryLost: pick(t, false, false, true), OpenedByAgent: pick(t, false, false, true)}
	if rapid.Bool().Draw(t, "inferred") {
		facts.Inferred = []provenance.Evidence{{Signal: provenance.SignalBranch, Strength: provenance.Inferred, Agent: "codex"}}
	}
	var reviews []ReviewID
	for id := range ReviewID(rapid.IntRange(0, 4).Draw(t, "reviews")) {
		login := pick(t, drawnLogins...)
		reviews = append(reviews, id)
		facts.PullRequest.Reviews = append(facts.PullRequest.Reviews, ReviewFacts{
			ID: id, Reviewer: Account{Login: login}, Person: login != "x-bot", MachineUser: login == "x-bot", Access: AccessWrite,
			State: pick(t, ReviewApproved, ReviewApproved, ReviewSelfApproved, ReviewChangesRequested), Teams: pick(t, nil, []Approver{"@acme/team"}),
		})
	}
	facts.Files = nil
	for _, path := range drawnPaths {
		finding := surface.Finding{
			Rule: pick(t, "direnv", surface.RulePolicyPath, surface.RuleGatePolicy), Tier: pick(t, tiers...),
			Effects: pick(t, nil, []surface.Effect{{Kind: surface.NewHost}}),
		}
		facts.Files = append(facts.Files, FileFacts{
			Path: path, Change: Modified, Findings: []Finding{{Finding: finding}}, CoveredBy: reviews,
			Commits: pick(t, nil, []SHA{"agent"}, []SHA{"human"}, []SHA{"bot"}, []SHA{"verified"}, []SHA{"agent", "human"}),
			Owners:  map[string][]Approver{path: pick(t, nil, []Approver{"@bob", "@x-bot"})},
		})
	}
	return facts
}

func TestLockedFindingsAreNeverLoosened(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		central := drawPolicyText(t) + pick(t, "", "\nlocked: [alarm, high]", "\nlocked: []")
		local := drawPolicyText(t)
		facts := drawPullRequest(t)
		facts.Policy = mustJoin(t, central, local)
		joined := Decide(facts)
		facts.Policy, _ = ParsePolicy([]byte(central)) // it has parsed already
		for i, alone := range Decide(facts).Files {
			was, got := alone.Findings[0], joined.Files[i]
			isLocked := facts.Policy.Locked == nil || slices.Contains(facts.Policy.Locked, was.Tier) || guardsGate(was.Rule)
			if !isLocked || isOnlyLocallyListed(alone, facts.Policy, joined.Policy) {
				continue
			}
			if got.Findings[0].Decision.rank() < was.Decision.rank() || alone.Decision.Holds() && !got.Decision.Holds() {
				t.Fatalf("%s: %s alone, but %s when joined\n%s\n---\n%s", got.Path, alone.Decision, got.Decision, central, local)
			}
		}

		saved, _ := json.Marshal(joined)
		replayed, err := Replay(saved)
		if again, _ := json.Marshal(replayed); err != nil || !bytes.Equal(again, saved) {
			t.Fatalf("the report doesn't replay: %v\n%s\n%s", err, saved, again)
		}
	})
}

// isOnlyLocallyListed reports whether a file's finding would not exist under the central policy alone.
func isOnlyLocallyListed(f File, central, joined Policy) bool {
	lists := func(p Policy) bool {
		return slices.ContainsFunc(p.Paths, func(entry SensitivePath) bool { return entry.Matches(f.Path) })
	}
	isDisguised := strings.HasPrefix(f.Path, "b.")
	return f.Findings[0].Rule == surface.RulePolicyPath && !isDisguised && !lists(central) && lists(joined)
}
