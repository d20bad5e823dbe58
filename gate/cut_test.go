package gate

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/provenancegate/provenance-gate/gate/surface"
)

// crowded returns an agent's change with many like findings, followed by the given ones.
func crowded(t *testing.T, policy string, like int, last ...Finding) Facts {
	t.Helper()
	facts := agentChange("direnv", surface.High)
	facts.Policy = mustParse(t, policy)
	facts.Files[0].Findings = append(slices.Repeat(facts.Files[0].Findings, like), last...)
	return facts
}

func found(rule surface.RuleID, tier surface.Tier, effects ...surface.Effect) Finding {
	return Finding{Finding: surface.Finding{Rule: rule, Tier: tier, Effects: effects}}
}

func TestLastFindingOfManyDecides(t *testing.T) {
	secret := found("direnv", surface.High, surface.Effect{Kind: surface.ReadsSecret, Subject: "NPM_TOKEN"})
	facts := crowded(t, "overrides: [{glob: a, at-most: allow, reason: why}]", 5000, secret)
	f := replayed(t, Decide(facts)).Files[0]
	if f.Decision != Review || len(f.Findings[0].Effects) != 1 || len(f.Findings) != maxFindings || f.OmittedFindings != 5001-maxFindings {
		t.Errorf("%s, with %d findings and %d omitted", f.Decision, len(f.Findings), f.OmittedFindings)
	}
	if short := Decide(crowded(t, "", maxFindings)).Files[0]; len(short.Findings) != maxFindings || short.OmittedFindings != 0 {
		t.Errorf("a list that fits lost %d findings", short.OmittedFindings)
	}
}

func TestCutKeepsEffectsGravestFirst(t *testing.T) {
	hosts := slices.Repeat([]Finding{found("direnv", surface.High, surface.Effect{Kind: surface.NewHost})}, 200)
	downloads := slices.Repeat([]Finding{found("direnv", surface.High, surface.Effect{Kind: surface.RunsDownload})}, 30)
	counts := map[surface.EffectKind]int{}
	for _, f := range replayed(t, Decide(crowded(t, "", 200, append(hosts, downloads...)...))).Files[0].Findings {
		for _, effect := range f.Effects {
			counts[effect.Kind]++
		}
	}
	if want := map[surface.EffectKind]int{surface.RunsDownload: 30, surface.NewHost: maxFindings - 31}; !reflect.DeepEqual(counts, want) {
		t.Errorf("kept %v", counts)
	}
}

func TestCutKeepsEveryApproverAndRule(t *testing.T) {
	moved := found("direnv", surface.Medium)
	moved.At = "old"
	last := []Finding{moved, found("claude-settings", surface.Medium)}
	policy := "approval: {from: codeowners}\npaths:\n"
	for i := range 2 * maxFindings {
		run := found(surface.RulePolicyPath, surface.Medium)
		run.Via = []string{fmt.Sprint("deploy", i)}
		last = append(last, run, run)
		policy += fmt.Sprintf("  - {glob: deploy%d, from: team%d}\n", i, i)
	}
	facts := crowded(t, policy, 500, last...)
	facts.Files[0].Owners = map[string][]Approver{"a/b": {"@ann"}, "old": {"@bob"}}
	f := replayed(t, Decide(facts)).Files[0]
	if kinds := 2*maxFindings + 3; len(f.Needs) != kinds-1 || len(f.Findings) != kinds || f.OmittedFindings != 500+len(last)-kinds {
		t.Errorf("%d needs, %d findings and %d omitted", len(f.Needs), len(f.Findings), f.OmittedFindings)
	}
}
