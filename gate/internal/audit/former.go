package audit

import (
	"context"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/provenance"
)

// This file judges each commit under the policy that it landed on too, so that a later, looser one erases nothing.

// former is a commit as the policy just before its landing saw it.
type former struct {
	*gather.Landed
	policy   gate.Policy
	inferred []provenance.Evidence
}

// readFormer records that view of the commits whose policy was not the audit's own. landed is the whole period.
func (a *auditor) readFormer(ctx context.Context, landed []*gather.Landed) error {
	if a.GitHub == nil || a.Policy.IsNamed || len(landed) == 0 {
		return nil
	}
	edits, err := a.repo.LandingsThatChange(ctx, a.Head, a.Policy.Paths)
	if err != nil {
		return err
	}
	start := 0
	for i, l := range landed {
		editsPolicy := l.ID == l.Landing.SHA && slices.Contains(edits, l.ID)
		if !editsPolicy && i < len(landed)-1 {
			continue
		}
		if err := a.readUnderOnePolicy(ctx, landed[start:i+1]); err != nil {
			return err
		}
		start = i + 1
	}
	return nil
}

// readUnderOnePolicy takes commits that all landed on the same policy.
func (a *auditor) readUnderOnePolicy(ctx context.Context, landed []*gather.Landed) error {
	var tip git.SHA
	if parents := landed[0].Landing.Parents; len(parents) > 0 {
		tip = parents[0]
	}
	var policy gather.Policy
	var lookUp arrival
	err := a.attempt(ctx, &lookUp, func() (err error) {
		policy, err = a.GitHub.PolicyAt(ctx, a.GitHub.Repo, tip)
		return err
	})
	if err != nil || lookUp.failure != nil { // a failure is noted, and keeps the audit from passing
		return err
	}
	if policy.Digest() == a.Policy.Digest() {
		return nil
	}
	detector := gather.NewDetector(policy.Policy)
	then := landed
	if !findsTheSame(policy, a.Policy) {
		if then, err = a.readAgain(ctx, landed, policy, detector); err != nil {
			return err
		}
	}
	for i, l := range then {
		if len(l.Files) > 0 {
			a.former[l.ID] = former{l, policy.Policy, detector.PullRequest(provenance.PullRequest{Branch: mergedBranch(l)})}
			maps.Copy(landed[i].Current, l.Current)
		}
	}
	return nil
}

// findsTheSame reports whether two policies give the same findings and evidence, which spares reading commits twice.
func findsTheSame(p, q gather.Policy) bool {
	return slices.Equal(p.PathRules(), q.PathRules()) && p.UsesVia() == q.UsesVia() &&
		p.Extends == q.Extends && reflect.DeepEqual(p.Agents, q.Agents)
}

func (a *auditor) readAgain(ctx context.Context, landed []*gather.Landed, p gather.Policy, d gather.Detector) ([]*gather.Landed, error) {
	commits := make([]git.Commit, len(landed))
	for i, l := range landed {
		commits[i] = l.Raw
	}
	again, _, err := gather.Attribute(ctx, a.repo, d, commits) // the first reading gave the same warnings
	if err != nil {
		return nil, err
	}
	return again, gather.FindSensitive(ctx, a.repo, &a.memo, p, a.Head, again, func() {})
}

// ownEntry lists what the audit's policy doesn't allow in one commit, and what the policy before its landing held.
// ifHeld is the outcome of a held file, and complete adds what a pull request shows.
func (a *auditor) ownEntry(l *gather.Landed, ifHeld Outcome, complete func(*gate.Facts)) Entry {
	facts := a.factsOf(l)
	complete(&facts)
	entry := entryOf(l, gate.Decide(facts), ifHeld)
	then, differs := a.former[l.ID]
	if !differs {
		return entry
	}
	facts = a.factsOf(then.Landed)
	facts.Policy, facts.Inferred = then.policy, then.inferred
	complete(&facts)
	earlier := entryOf(then.Landed, gate.Decide(facts), ifHeld)
	for _, f := range earlier.Files {
		isSame := func(other File) bool { return other.Path == f.Path }
		isHeldStill := slices.ContainsFunc(entry.Files, func(other File) bool { return isSame(other) && other.Decision.Holds() })
		if !f.Decision.Holds() || isHeldStill {
			continue
		}
		if ifHeld == DirectPush {
			f.Note = noteFormer
		}
		entry.Files = append(slices.DeleteFunc(entry.Files, isSame), f)
		if entry.Origin != provenance.Agent {
			entry.Commit = earlier.Commit
		}
	}
	slices.SortStableFunc(entry.Files, func(f, g File) int { return strings.Compare(f.Path, g.Path) })
	return entry
}
