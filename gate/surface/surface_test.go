package surface_test

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/provenancegate/provenance-gate/gate/surface"
)

func TestPathRules(t *testing.T) {
	s := newStore()
	c := s.comparison(
		tree{"deploy/run": "#!/bin/sh\n./lib.sh", ".git/hooks/pre-push": "./hook.sh", "ops": link + "real"},
		tree{
			"Deploy/app.txt": "a", "lib.sh": "a", "hook.sh": "a", ".git/hooks/pre-commit": "a", ".git/other": "a",
			"real/prod.txt": "a", "app/[id]/x.txt": "a", "app/i/x.txt": "a", "ÉTÉ/a": "a", "x/deploy/a": "a",
		},
	)
	c.Paths = []surface.PathRule{
		{Rule: surface.RulePolicyPath, Glob: "deploy/**", Tier: surface.Alarm, Detail: "applied on merge"},
		{Rule: surface.RulePolicyPath, Glob: "{ops/prod.txt,été/*}", Tier: surface.Medium, Detail: "listed"},
		{Rule: surface.RulePolicyPath, Glob: `app/\[id\]/*`, Tier: surface.High, Detail: "listed"},
		{Rule: surface.RuleLocalGitHook, Glob: ".git/hooks/*", Tier: surface.Critical, Detail: "live hook"},
	}
	found, err := surface.Compare(t.Context(), s, c)
	if err != nil {
		t.Fatal(err)
	}
	got := map[string][]string{}
	for path, findings := range found {
		for i, line := range show(findings) {
			got[path] = append(got[path], string(findings[i].Tier)+" "+string(findings[i].Rule)+": "+line)
		}
	}
	want := map[string][]string{
		"Deploy/app.txt":        {"alarm policy-path: applied on merge"},
		"lib.sh":                {"critical policy-path: run by deploy/run via deploy/run"},
		"real/prod.txt":         {"medium policy-path: listed via ops"},
		"ÉTÉ/a":                 {"medium policy-path: listed"},
		"app/[id]/x.txt":        {"high policy-path: listed"},
		".git/hooks/pre-commit": {"critical local-git-hook: live hook"},
		"hook.sh":               {"critical local-git-hook: run by .git/hooks/pre-push via .git/hooks/pre-push"},
		".git/other":            {"alarm embedded-git-dir: path is inside a directory that git takes for its own"},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestEachRuleThatRunsAFileIsReported(t *testing.T) {
	found := compare(t, tree{".envrc": "./a.sh", ".husky/pre-push": "./a.sh", ".husky/pre-commit": "./a.sh", "a.sh": ""},
		tree{"a.sh": "echo hi"})
	want := []surface.Finding{
		{
			Rule: "direnv", Tier: surface.Critical, Trigger: "enter directory", Detail: "run by .envrc",
			Effects: []surface.Effect{}, Via: []string{".envrc"}, ViaLines: []int{1},
		},
		{
			Rule: "git-hooks", Tier: surface.High, Trigger: "git operation", Detail: "run by .husky/pre-commit",
			Effects: []surface.Effect{}, Via: []string{".husky/pre-commit"}, ViaLines: []int{1},
		},
	}
	if !reflect.DeepEqual(found["a.sh"], want) {
		t.Errorf("got %+v", found)
	}
}

func TestScan(t *testing.T) {
	s := newStore()
	found, err := surface.Scan(t.Context(), s, s.entries(tree{
		"package.json":      `{"scripts": {"install": "node a.js"}, "dependencies": {"a": "1"}}`,
		"lib/package.json":  `{"dependencies": {"a": "1"}}`,
		"a.js":              "1",
		"b.js":              "1",
		"x/a.go":            "//go:generate ./run",
		"x/b.go":            "package x",
		"x/run":             "echo hi",
		".envrc":            "echo hi",
		"package-lock.json": `{"packages": {"node_modules/a": {"resolved": "https://a.example/a"}}}`,
	}), nil)
	if err != nil {
		t.Fatal(err)
	}
	got := map[string][]string{}
	for path, findings := range found {
		got[path] = show(findings)
	}
	want := map[string][]string{
		"package.json": {"scripts.install at 1"},
		"a.js":         {"run by scripts.install via package.json"},
		"x/a.go":       {"//go:generate at 1"},
		"x/run":        {"run by //go:generate via x/a.go"},
		".envrc":       {"whole file"},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestCatalogue(t *testing.T) {
	for _, id := range []surface.RuleID{
		"claude-settings", "embedded-git-dir", surface.RulePolicyPath, surface.RuleGatePolicy, surface.RuleGateWorkflow,
		surface.RuleGateCodeowners, surface.RuleLocalGitHook, surface.RuleLocalGitConfig,
	} {
		rule, ok := surface.Lookup(id)
		if !ok || rule.Tier.Rank() == 0 || !slices.ContainsFunc(surface.Rules(), func(r surface.Rule) bool { return reflect.DeepEqual(r, rule) }) {
			t.Errorf("%s: got %+v", id, rule)
		}
	}
	if _, ok := surface.Lookup("nothing"); ok {
		t.Error("an unknown id was found")
	}
	if got := surface.Match("Web/.Claude/settings.json"); len(got) != 1 || got[0].ID != "claude-settings" {
		t.Errorf("got %+v", got)
	}
	if got := surface.Match("README.md"); got != nil {
		t.Errorf("got %+v", got)
	}
	if digest := surface.Digest(); !regexp.MustCompile(`^sha256:[0-9a-f]{64}$`).MatchString(digest) || digest != surface.Digest() {
		t.Errorf("got %s", digest)
	}
}

func TestAnUnknownTierIsAnError(t *testing.T) {
	for _, tier := range []surface.Tier{"", "low", "High"} {
		_, err := surface.Scan(t.Context(), newStore(), nil, []surface.PathRule{{Rule: surface.RulePolicyPath, Glob: "a", Tier: tier}})
		if err == nil || !strings.Contains(err.Error(), "unknown tier") {
			t.Errorf("the tier %q gave %v", tier, err)
		}
	}
}

func TestMemoReadsEachBlobOnce(t *testing.T) {
	base := tree{"Makefile": "all:\n\tsh run.sh\n", "run.sh": "sh inner.sh\n", "inner.sh": "echo one\n"}
	s, memo := newStore(), &surface.Memo{}
	for round, wantReads := range []int{4, 5} {
		c := s.comparison(base, tree{"inner.sh": fmt.Sprintln("echo", round)})
		c.Memo = memo
		found, err := surface.Compare(t.Context(), s, c)
		if err != nil || found["inner.sh"] == nil || s.reads != wantReads {
			t.Fatalf("round %d: %d reads in all, want %d; found %v, %v", round, s.reads, wantReads, found, err)
		}
	}
}
