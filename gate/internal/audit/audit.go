// Package audit finds the agents' changes to sensitive files that have already landed.
package audit

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/gate/internal/version"
	"github.com/provenancegate/provenance-gate/gate/surface"
	"github.com/provenancegate/provenance-gate/provenance"
)

// Request names the history to audit. Without Base and Since it is all that Head reaches.
type Request struct {
	Base, Head git.SHA
	Since      time.Time
	Policy     gather.Policy
	Today      gate.Date
	// API is nil offline.
	API      *github.Client
	Progress func(doing string, done, total int)
}

// Run audits a history.
func Run(ctx context.Context, repo *git.Repo, req Request) (Result, error) {
	commits, err := req.commits(ctx, repo)
	if err != nil {
		return Result{}, err
	}
	detector := provenance.New(req.Policy.Agents...)
	landed, warnings, err := gather.Attribute(ctx, repo, detector, commits)
	if err != nil {
		return Result{}, err
	}
	inferred := func(l *gather.Landed) []provenance.Evidence {
		return detector.PullRequest(provenance.PullRequest{Branch: mergedBranch(l)})
	}
	if req.API == nil && !req.gatesOthers() { // with a token, any commit may turn out to be an agent's
		landed = slices.DeleteFunc(landed, func(l *gather.Landed) bool { return len(l.Evidence)+len(inferred(l)) == 0 })
	}
	done := 0
	err = gather.FindSensitive(ctx, repo, req.Policy, req.Head, landed, func() {
		done++
		req.Progress("reading commits", done, len(landed))
	})
	if err != nil {
		return Result{}, err
	}
	landed = slices.DeleteFunc(landed, func(l *gather.Landed) bool { return len(l.Files) == 0 })

	result := Result{
		Schema: 1, Base: req.Base, Head: req.Head, Since: req.Since, Commits: len(commits), Entries: []Entry{},
		Warnings: append([]string{}, slices.Concat(req.Policy.Warnings(), warnings)...), RulesDigest: surface.Digest(), ToolVersion: version.String(),
	}
	pulls := &pulls{api: req.API, detector: detector, named: req.Policy.Approvers(), byLanding: map[git.SHA]*merged{}}
	for i, l := range slices.Backward(landed) {
		facts := gate.Facts{Today: req.Today, Policy: req.Policy.Policy, Commits: []gate.CommitFacts{l.CommitFacts}, Inferred: inferred(l), Files: l.Files}
		entry := Entry{Date: l.Landing.Time, LandedIn: l.Landing.SHA, ApprovedBy: []string{}}
		if req.API != nil {
			req.Progress("asking GitHub", len(landed)-i, len(landed))
			if err := pulls.describe(ctx, l, &facts, &entry); err != nil {
				return Result{}, err
			}
		}
		report := gate.Decide(facts)
		entry.Commit = report.Commits[0]
		for _, f := range report.Files {
			if req.lists(f) {
				f.Needs = nil
				entry.Files = append(entry.Files, File{File: f, StillAtHead: l.Current[f.Path]})
			}
		}
		if len(entry.Files) > 0 {
			result.Entries = append(result.Entries, entry)
		}
	}
	return result, nil
}

func (req Request) commits(ctx context.Context, repo *git.Repo) (commits []git.Commit, err error) {
	var ends []git.SHA
	if req.Base != "" {
		ends = append(ends, req.Base)
	}
	if !req.Since.IsZero() {
		last, err := repo.LastBefore(ctx, req.Head, req.Since)
		if err != nil {
			return nil, err
		} else if last != "" {
			ends = append(ends, last)
		}
	}
	if len(ends) == 0 {
		return repo.History(ctx, req.Head)
	}
	inAll := map[git.SHA]int{}
	for _, end := range ends {
		span, err := repo.Span(ctx, end, req.Head)
		if err != nil {
			return nil, err
		}
		for _, c := range span.Commits {
			inAll[c.SHA]++
		}
		commits = span.Commits
	}
	return slices.DeleteFunc(commits, func(c git.Commit) bool { return inAll[c.SHA] < len(ends) }), nil
}

// gates reports whether the policy's table holds a writer's change at a tier. Alarms are held for everyone by default,
// so they don't show a wish to audit people.
func (req Request) gates(origin provenance.Origin, tier surface.Tier) bool {
	return tier != surface.Alarm && req.Policy.Decisions[origin][tier] != gate.Allow
}

// gatesOthers reports whether the policy may hold a change that has no agent evidence.
func (req Request) gatesOthers() bool {
	raisesOthers := func(o gate.Override) bool {
		return o.AtLeast != "" && !slices.Equal(o.Origins, []provenance.Origin{provenance.Agent})
	}
	return slices.ContainsFunc(req.Policy.Overrides, raisesOthers) || slices.ContainsFunc([]surface.Tier{surface.Critical, surface.High, surface.Medium}, func(tier surface.Tier) bool {
		return req.gates(provenance.Human, tier) || req.gates(provenance.Bot, tier)
	})
}

// lists reports whether a file belongs in the audit: an agent's that the policy doesn't allow, or anyone's that it gates.
func (req Request) lists(f gate.File) bool {
	return slices.ContainsFunc(f.Findings, func(finding gate.Finding) bool {
		isGated := req.gates(f.Origin, finding.Tier) || req.gates(provenance.Human, finding.Tier)
		return finding.Decision != gate.Allow && (f.Origin == provenance.Agent || isGated || finding.Override != nil && finding.Override.Raised)
	})
}

// mergedBranch returns the branch that the merge which brought a commit names in its subject, or "".
func mergedBranch(l *gather.Landed) string {
	subject, _, _ := strings.Cut(l.Landing.Message, "\n")
	words := strings.Fields(subject)
	switch {
	case len(l.Landing.Parents) < 2:
	case strings.HasPrefix(subject, "Merge pull request #") && len(words) >= 6:
		_, branch, _ := strings.Cut(words[5], "/")
		return branch
	case strings.HasPrefix(subject, "Merge branch '"):
		return strings.Trim(words[2], "'")
	}
	return ""
}
