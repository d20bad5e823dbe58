package gate

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"github.com/provenancegate/provenance-gate/gate/surface"
)

// edit alters a change in which an agent edited one key of the file a/b, which is held for review by default.
type edit func(*Facts)

func onFinding(change func(*Finding)) edit {
	return func(f *Facts) { change(&f.Files[0].Findings[0]) }
}

func by(commits ...SHA) edit { return func(f *Facts) { f.Files[0].Commits = commits } }

func keyed(key string, full ...string) edit {
	return onFinding(func(f *Finding) { f.Key, f.FullKeys = key, full })
}

func doing(kinds ...surface.EffectKind) edit {
	return onFinding(func(f *Finding) {
		for _, kind := range kinds {
			f.Effects = append(f.Effects, surface.Effect{Kind: kind})
		}
	})
}

func routed(routes surface.Routes) edit { return onFinding(func(f *Finding) { f.Routes = &routes }) }

func alongside(rule surface.RuleID) edit {
	return func(f *Facts) {
		f.Files[0].Findings = append(f.Files[0].Findings, Finding{Finding: surface.Finding{Rule: rule, Tier: surface.Critical}})
	}
}

func renamedFrom(old string, isAbout bool) edit {
	return func(f *Facts) {
		f.Files[0].OldPath, f.Files[0].Change = old, Renamed
		if isAbout {
			f.Files[0].Findings[0].At = old
		}
	}
}

var (
	byHuman  = by("human")
	unread   = onFinding(func(f *Finding) { f.EffectsUnknown = true })
	alarming = onFinding(func(f *Finding) { f.Tier = surface.Alarm })
	chained  = onFinding(func(f *Finding) { f.Via = []string{"ci/docs.yml", "build.sh"} })
	// These reach the file in a second way: round both files of the chain, round one, or by too many to list.
	alsoRunByRelease = routed(surface.Routes{Starts: []string{"ci/docs.yml", "release.yml"}, Runs: map[string][]string{
		"ci/docs.yml": {"build.sh"}, "build.sh": {"a/b"}, "release.yml": {"a/b"},
	}})
	alsoBuiltByRelease = routed(surface.Routes{Starts: []string{"ci/docs.yml", "release.yml"}, Runs: map[string][]string{
		"ci/docs.yml": {"build.sh"}, "build.sh": {"a/b"}, "release.yml": {"build.sh"},
	}})
	runByMany   = routed(surface.Routes{Unknown: true})
	historyLost = edit(func(f *Facts) { f.PullRequest = &PullRequest{HistoryLost: true} })
	uncommitted = edit(func(f *Facts) { f.Commits, f.Files[0].Commits = nil, nil })
)

// judged returns the finding under the rule "direnv", after checking that its report replays.
func judged(t *testing.T, policy string, edits ...edit) Finding {
	t.Helper()
	facts := agentChange("direnv", surface.High)
	facts.Policy = mustParse(t, policy)
	keyed("jobs.test.env.LOG_LEVEL")(&facts)
	for _, apply := range edits {
		apply(&facts)
	}
	findings := replayed(t, Decide(facts)).Files[0].Findings
	return findings[slices.IndexFunc(findings, func(f Finding) bool { return f.Rule == "direnv" })]
}

func replayed(t *testing.T, r Report) Report {
	t.Helper()
	saved, err := json.Marshal(r)
	if err != nil {
		t.Fatal(err)
	}
	again, err := Replay(saved)
	if resaved, _ := json.Marshal(again); err != nil || string(resaved) != string(saved) {
		t.Fatalf("the report doesn't replay: %v\n%.2000s\n%.2000s", err, saved, resaved)
	}
	return again
}

func TestWhatAtMostLowers(t *testing.T) {
	for _, c := range []struct {
		matchers string
		edits    []edit
		want     Decision
	}{
		{"glob: a", nil, Allow},
		{"glob: [x, 'a/*']", nil, Allow},
		{"glob: A", nil, Review},
		{"glob: a, rule: direnv, origin: agent", nil, Allow},
		{"glob: a, rule: claude-settings", nil, Review},
		{"glob: a", []edit{renamedFrom("old", true)}, Review},
		{"glob: old", []edit{renamedFrom("old", false)}, Review},
		{"glob: old", []edit{renamedFrom("old", true)}, Allow},

		{"glob: a", []edit{alarming}, Block},
		{"glob: a", []edit{alongside(surface.RuleGateWorkflow)}, Review},
		{"glob: a", []edit{unread}, Review},
		{"effect: new-host", []edit{doing(surface.NewHost), unread}, Review},
		{"glob: a", []edit{doing(surface.NewHost)}, Review},
		{"effect: new-host", []edit{doing(surface.NewHost)}, Allow},
		{"effect: new-host", []edit{doing(surface.ReadsSecret, surface.NewHost)}, Review},
		{"effect: [new-host, reads-secret]", []edit{doing(surface.ReadsSecret, surface.NewHost)}, Allow},
		{"effect: new-host", nil, Review},

		{"key: jobs.*.env.LOG_*", nil, Allow},
		{"key: jobs.*.env.log_*", nil, Review},
		{"key: '**'", []edit{keyed("")}, Review},
		{"key: jobs.*.env.LOG_*", []edit{keyed("jobs.a.env", "jobs.a.env.LOG_A", "jobs.a.env.LOG_B")}, Allow},
		{"key: jobs.*.env.LOG_*", []edit{keyed("jobs.a.env", "jobs.a.env.LOG_A", "jobs.a.env.PATH")}, Review},
		{"key: ['**.LOG_*', '**.TZ']", []edit{keyed("jobs.a.env", "jobs.a.env.LOG_A", "jobs.a.env.TZ")}, Allow},

		{"via: build.sh", []edit{chained}, Allow},
		{"via: ci/", []edit{chained}, Allow},
		{"via: CI/", []edit{chained}, Review},
		{"via: '**'", nil, Review},
		{"via: [ci/, build.sh]", []edit{chained, alsoRunByRelease}, Review},
		{"via: [ci/, release.yml]", []edit{chained, alsoRunByRelease}, Allow},
		{"via: ci/", []edit{chained, alsoBuiltByRelease}, Review},
		{"via: build.sh", []edit{chained, alsoBuiltByRelease}, Allow},
		{"via: '**'", []edit{chained, runByMany}, Review},

		{"origin: agent", []edit{by("agent", "human")}, Allow},
		{"origin: human", []edit{by("agent", "human")}, Review},
		{"origin: agent", []edit{uncommitted}, Allow},
		{"origin: [human, bot]", []edit{by("unlisted")}, Review},
		{"origin: human", []edit{byHuman, historyLost}, Review},
		{"origin: agent", []edit{byHuman, historyLost}, Allow},
		{"origin: unknown", []edit{by("agent", "unlisted")}, Review},
	} {
		policy := "overrides: [{at-most: allow, reason: why, " + c.matchers + "}]"
		if got := judged(t, policy, c.edits...); got.Decision != c.want || (got.Override != nil) != (c.want == Allow) {
			t.Errorf("%s: want %s, got %+v", c.matchers, c.want, got)
		}
	}
}

func TestWhatAtLeastRaises(t *testing.T) {
	for _, c := range []struct {
		matchers string
		edits    []edit
		want     Decision
	}{
		{"", nil, Block},
		{"glob: A", nil, Block},
		{"glob: x", nil, Allow},
		{"glob: old", []edit{renamedFrom("old", false)}, Block},
		{"glob: a", []edit{renamedFrom("old", true)}, Block},
		{"glob: a, rule: claude-settings", nil, Allow},

		{"effect: [obfuscated, new-host]", []edit{doing(surface.ReadsSecret, surface.NewHost)}, Block},
		{"effect: obfuscated", []edit{doing(surface.NewHost)}, Allow},
		{"effect: obfuscated", []edit{unread}, Block},
		{"effect: obfuscated, glob: x", []edit{unread}, Allow},

		{"key: jobs.*.env.log_*", nil, Block},
		{"key: jobs.*.permissions", nil, Allow},
		{"key: jobs.*.permissions", []edit{keyed("jobs.new", "jobs.new.runs-on", "jobs.new.permissions.contents")}, Block},
		{"key: jobs.*.permissions", []edit{keyed("")}, Allow},
		{"key: jobs.*.permissions", []edit{keyed(""), unread}, Block},

		{"via: CI/", []edit{chained}, Block},
		{"via: release.yml", []edit{chained}, Allow},
		{"via: release.yml", []edit{chained, alsoBuiltByRelease}, Block},
		{"via: other.yml", []edit{chained, alsoBuiltByRelease}, Allow},
		{"via: other.yml", []edit{chained, runByMany}, Block},

		{"origin: agent", nil, Allow},
		{"origin: human", []edit{by("agent", "human")}, Block},
		{"origin: human", []edit{by("bot")}, Block},
		{"origin: human", []edit{by("verified")}, Allow},
		{"glob: a", []edit{by("verified")}, Block},
		{"origin: bot", []edit{by("unlisted")}, Block},
		{"origin: unknown", []edit{by("unlisted")}, Block},
		{"origin: human", []edit{uncommitted}, Review},
		{"origin: agent", []edit{uncommitted}, Block},
		{"origin: agent", []edit{historyLost}, Review},
		{"origin: human", []edit{historyLost}, Block},

		{"glob: a", []edit{alongside(surface.RuleGatePolicy)}, Review},
		{"glob: a", []edit{alongside(surface.RuleGatePolicy), by("agent")}, Block},
	} {
		policy := "overrides: [{at-least: block, " + c.matchers + "}]"
		if got := judged(t, policy, append([]edit{byHuman}, c.edits...)...); got.Decision != c.want {
			t.Errorf("%s: want %s, got %+v", c.matchers, c.want, got)
		}
	}
}

func TestOverridesTogether(t *testing.T) {
	const (
		allow    = "{glob: a, at-most: allow, reason: prose}"
		notify   = "{rule: direnv, at-most: notify, reason: tell}"
		download = "{effect: [new-auto-run, runs-download], at-least: review}"
		block    = "{origin: agent, at-least: block, reason: never}"
	)
	for _, c := range []struct {
		policy  string
		edits   []edit
		want    Decision
		applied *AppliedOverride
	}{
		{"overrides: [" + allow + "," + notify + "]", nil, Allow, &AppliedOverride{Entry: 1, Was: Review, Reason: "prose", AnyOrigin: true}},
		{"overrides: [" + notify + "," + allow + "]", nil, Allow, &AppliedOverride{Entry: 2, Was: Review, Reason: "prose", AnyOrigin: true}},
		{"overrides: [" + allow + "," + block + "]", nil, Block, &AppliedOverride{Entry: 2, Raised: true, Was: Review, Reason: "never"}},
		{"overrides: [" + block + "," + allow + "]", nil, Block, &AppliedOverride{Entry: 1, Raised: true, Was: Review, Reason: "never"}},
		{"overrides: [{glob: a, at-least: review}," + allow + "]", nil, Review, nil},
		{"overrides: [{glob: a, at-least: notify}]", nil, Review, nil},
		{"overrides: [" + notify + "]", []edit{byHuman}, Allow, nil},
		{
			"overrides: [" + download + "]", []edit{byHuman, doing(surface.Obfuscated, surface.RunsDownload, surface.NewAutoRun)}, Review,
			&AppliedOverride{Entry: 1, Raised: true, Was: Allow, Effect: surface.RunsDownload, AnyOrigin: true},
		},
		{
			"overrides: [" + download + "]", []edit{byHuman, unread}, Review,
			&AppliedOverride{Entry: 1, Raised: true, Was: Allow, Unread: true, AnyOrigin: true},
		},
		{"overrides: [" + block + "]\nexceptions: [{glob: a, reason: known}]", nil, Allow, nil},
		{"overrides: [{origin: agent, at-most: allow, reason: x}]\ndecisions: {human: {high: review}}", []edit{by("agent", "human")}, Review, nil},
	} {
		if got := judged(t, c.policy, c.edits...); got.Decision != c.want || !reflect.DeepEqual(got.Override, c.applied) {
			t.Errorf("%s: got %s by %+v", c.policy, got.Decision, got.Override)
		}
	}
}

func TestWhatCannotBeFollowedMayDoAnything(t *testing.T) {
	for override, want := range map[string]Decision{
		"{glob: a, at-most: allow, reason: why}":            Review,
		"{effect: obfuscated, at-least: block}":             Block,
		"{key: scripts.test, via: ci.yml, at-least: block}": Block,
	} {
		facts := agentChange(surface.RuleLimitReached, surface.High)
		facts.Policy = mustParse(t, "overrides: "+override)
		if got := Decide(facts).Files[0].Decision; got != want {
			t.Errorf("%s: got %s", override, got)
		}
	}
}

func TestOverrideBuiltInCodeFailsClosed(t *testing.T) {
	for override, want := range map[*Override]Decision{{}: Review, {AtMost: Approved}: Review, {AtLeast: "hold"}: Block} {
		facts := agentChange("direnv", surface.High)
		facts.Policy.Overrides = []Override{*override}
		if got := Decide(facts).Files[0].Decision; got != want {
			t.Errorf("%+v: got %s", override, got)
		}
	}
}

// Whatever the overrides say, they lower neither an alarm nor a change whose effects are unknown.
func FuzzOverrides(f *testing.F) {
	for _, seed := range []string{
		`[{glob: "**", at-most: allow, reason: x}]`,
		`[{rule: direnv, effect: [new-host], origin: agent, at-most: notify, reason: x}, {key: "a.*", at-least: block}]`,
		`[{via: "*.sh", at-most: allow, reason: x}]`,
	} {
		f.Add(seed, "a/b", "a.b")
	}
	f.Fuzz(func(t *testing.T, overrides, path, key string) {
		policy, err := ParsePolicy([]byte("overrides: " + overrides))
		if err != nil || path == "" {
			t.Skip()
		}
		for _, finding := range []surface.Finding{
			{Rule: "hidden-text", Tier: surface.Alarm, Key: key},
			{Rule: "direnv", Tier: surface.Critical, Key: key, EffectsUnknown: true},
		} {
			facts := agentChange(finding.Rule, finding.Tier)
			facts.Files[0].Path, facts.Files[0].Findings[0].Finding = path, finding
			facts.Policy = policy
			with := Decide(facts).Verdict
			facts.Policy.Overrides = nil
			if without := Decide(facts).Verdict; with.Worse(without) != with {
				t.Errorf("%q lowers %+v from %s to %s", overrides, finding, without, with)
			}
		}
	})
}
