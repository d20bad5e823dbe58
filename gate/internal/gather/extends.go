package gather

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

// CentralError says why a central policy can't be used until somebody acts. It is not for outages, which pass.
type CentralError struct {
	Extends gate.Extends
	// Problem continues the sentence after the policy's name, and ends with the remedy.
	Problem string
}

func (e CentralError) Error() string {
	return fmt.Sprintf("the central policy %s %s", e.Extends, e.Problem)
}

// Is makes it an ErrInvalidPolicy, since it hits every change alike.
func (CentralError) Is(target error) bool { return target == ErrInvalidPolicy }

// Joined returns p together with the central policy that it extends, for the repository "owner/repo".
func (p Policy) Joined(central gate.Policy, repository string) (Policy, error) {
	joined, err := p.Join(central, repository)
	if err != nil {
		return Policy{}, CentralError{p.Extends, "is invalid: " + err.Error()}
	}
	p.own, p.Policy = p.Policy, joined
	return p, nil
}

// JoinedWithDefaults is Joined for a command that has no copy of the central policy. warning says so in its reports.
func (p Policy) JoinedWithDefaults(warning string) (Policy, error) {
	p.standIn = warning
	return p.Joined(gate.DefaultPolicy(), "")
}

// StandIn says that the defaults stand in for the central policy, or returns "".
func (p Policy) StandIn() string { return p.standIn }

// AwaitingRepair returns p as an invalid policy, under which only a repair of "extends" can be judged.
func (p Policy) AwaitingRepair(cause CentralError) Policy {
	p.own, p.Policy, p.Invalid = p.Policy, gate.DefaultPolicy(), cause
	return p
}

func (p Policy) unjoined() gate.Policy {
	if p.Central != nil {
		return p.own
	}
	return p.Policy
}

// checkRepairOfExtends fails when the central policy can't be used, and a change does more than replace or remove "extends".
func (p Policy) checkRepairOfExtends(next Policy) error {
	if p.Invalid == nil || p.own.Extends == "" {
		return nil
	}
	if next.Extends == p.own.Extends {
		return p.Invalid
	}
	repaired := p.own
	repaired.Extends = next.Extends
	if next.Extends == "" { // the defaults then fill in what the file doesn't say
		withDefaults, err := p.own.Join(gate.Policy{Decisions: gate.DefaultPolicy().Decisions, Locked: []surface.Tier{}}, "")
		if err != nil {
			return err
		}
		repaired = standingAlone(withDefaults, next.Policy)
	}
	if repaired.Digest() != next.Digest() {
		return fmt.Errorf(`%w. Until then a change may only repair "extends", and this one changes more of the policy`, p.Invalid)
	}
	return nil
}

// standingAlone returns what a policy that was joined with the default table says without "extends". Whether it spelled
// out a looser "evidence" or "independent" isn't recorded, so those are taken from next.
func standingAlone(p, next gate.Policy) gate.Policy {
	p.Extends, p.Central = "", nil
	p.Approval.Count = max(p.Approval.Count, 1)
	p.Approval.From = append([]gate.Approver{}, p.Approval.From...)
	p.Approval.Independent = p.Approval.Independent || next.Approval.Independent
	if p.Evidence == "" {
		p.Evidence = next.Evidence
	}
	return p
}

// underBoth calls find with all the path rules, and then with only the central policy's. A file has one chain
// only, so a repository's path could otherwise take a finding over, and give it another tier or rule.
func (p Policy) underBoth(
	rules []surface.PathRule, find func([]surface.PathRule) (map[string][]surface.Finding, error),
) (map[string][]surface.Finding, error) {
	findings, err := find(rules)
	if err != nil || !p.addsPathsToCentral() {
		return findings, err
	}
	others := slices.Clone(rules)
	for _, own := range pathRulesOf(p.own.Paths) {
		if i := slices.Index(others, own); i >= 0 {
			others = slices.Delete(others, i, i+1)
		}
	}
	central, err := find(others)
	if err != nil {
		return nil, err
	}
	if findings == nil {
		return central, nil
	}
	for path, found := range central {
		findings[path] = withMissing(findings[path], found)
	}
	return findings, nil
}

// withMissing adds the findings that a list lacks.
func withMissing(list, more []surface.Finding) []surface.Finding {
	type place struct {
		rule surface.RuleID
		key  string
		line int
	}
	known := map[place][]surface.Finding{}
	for _, f := range list {
		at := place{f.Rule, f.Key, f.Line}
		known[at] = append(known[at], f)
	}
	for _, f := range more {
		isSame := func(other surface.Finding) bool {
			other.Routes = f.Routes // more paths give more routes, which loosen nothing
			return reflect.DeepEqual(other, f)
		}
		if !slices.ContainsFunc(known[place{f.Rule, f.Key, f.Line}], isSame) {
			list = append(list, f)
		}
	}
	return list
}

func (p Policy) addsPathsToCentral() bool { return p.Central != nil && len(p.own.Paths) > 0 }
