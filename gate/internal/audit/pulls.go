package audit

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/provenance"
)

// pulls asks GitHub how commits landed.
type pulls struct {
	api      *github.Client
	detector *provenance.Detector
	// named holds the approvers whom the policy names.
	named []gate.Approver
	// byLanding holds nil for a commit that no pull request merged.
	byLanding map[git.SHA]*merged
}

// merged is what a merged pull request still shows.
type merged struct {
	github.Pull
	commits  []github.Commit
	reviews  []github.Review
	inferred []provenance.Evidence
}

// describe adds a commit's pull request and approvers to its entry, and that pull request's evidence to its facts.
func (p *pulls) describe(ctx context.Context, l *gather.Landed, facts *gate.Facts, entry *Entry) error {
	m, known := p.byLanding[l.Landing.SHA]
	if !known {
		var err error
		if m, err = p.read(ctx, l.Landing.SHA); err != nil {
			return err
		}
		p.byLanding[l.Landing.SHA] = m
	}
	direct := m == nil
	entry.DirectPush = &direct
	if direct {
		return nil
	}
	entry.PullRequest, facts.Inferred = m.Number, m.inferred
	entry.ApprovedBy, entry.ApprovedEarlierBy = p.approvers(m)

	commit := &facts.Commits[0]
	// A rebase keeps each commit's message, while a squash adds the pull request's number.
	isCopy := func(c github.Commit) bool {
		return c.SHA == l.ID || strings.TrimSpace(c.Message) == strings.TrimSpace(l.Raw.Message)
	}
	if i := slices.IndexFunc(m.commits, isCopy); i >= 0 && (l.ID != m.MergeCommit || l.ID == m.Head || i == len(m.commits)-1) {
		commit.VerifiedBot = m.commits[i].VerifiedBot
	} else if len(l.Raw.Parents) == 1 && l.Landing.SHA == l.ID {
		commit.Evidence = p.squashed(m, slices.Clone(commit.Evidence))
		if len(m.commits) > 0 && !slices.ContainsFunc(m.commits, func(c github.Commit) bool { return c.VerifiedBot != m.commits[0].VerifiedBot }) {
			commit.VerifiedBot = m.commits[0].VerifiedBot
		}
	}
	return nil
}

// squashed adds the evidence in a pull request's commits. As with a trailer that survives, it marks the whole squash.
func (p *pulls) squashed(m *merged, evidence []provenance.Evidence) []provenance.Evidence {
	for _, c := range m.commits {
		for _, e := range p.detector.Commit(c.Commit).Evidence {
			if !slices.Contains(evidence, e) {
				evidence = append(evidence, e)
			}
		}
	}
	return evidence
}

func (p *pulls) read(ctx context.Context, landing git.SHA) (*merged, error) {
	candidates, err := p.api.PullsWith(ctx, landing)
	if github.HasStatus(err, http.StatusUnprocessableEntity) {
		return nil, fmt.Errorf("GitHub doesn't have commit %s; audit a pushed branch, or name the right repository with --github", landing.Short())
	}
	i := slices.IndexFunc(candidates, func(c github.Pull) bool { return c.Merged && c.MergeCommit == landing })
	if i < 0 { // a rebase lands several commits, and only the last is the merge commit
		i = slices.IndexFunc(candidates, func(c github.Pull) bool { return c.Merged })
	}
	if i < 0 {
		return nil, err
	}
	m := &merged{Pull: candidates[i]}
	if m.reviews, err = p.api.Reviews(ctx, m.Number); err != nil {
		return nil, err
	}
	m.inferred = p.detector.PullRequest(provenance.PullRequest{Author: m.Author.Login, Branch: m.HeadRef, Bodies: []string{m.Body}})
	return m, p.api.Commits(ctx, m.Number, func(page []github.Commit) bool {
		m.commits = append(m.commits, page...)
		return false
	})
}

// approvers returns the people, other than the author, whose last answer before the merge was an approval: those who
// gave it on the merged head, and those who gave it on an earlier one.
func (p *pulls) approvers(m *merged) (onHead, earlier []string) {
	onHead = []string{}
	var seen []gate.Account
	for _, r := range slices.Backward(m.reviews) {
		if r.State == "" || !m.MergedAt.IsZero() && r.At.After(m.MergedAt) || slices.ContainsFunc(seen, r.Reviewer.Is) {
			continue
		}
		seen = append(seen, r.Reviewer)
		mayApprove := r.IsUser && github.CanApprove(p.detector, p.named, r.Reviewer.Login) && !r.Reviewer.Is(m.Author)
		switch {
		case r.State != gate.ReviewApproved || !mayApprove:
		case r.Commit == m.Head:
			onHead = append(onHead, r.Reviewer.Login)
		default:
			earlier = append(earlier, r.Reviewer.Login)
		}
	}
	slices.Sort(onHead)
	slices.Sort(earlier)
	return onHead, earlier
}
