package audit

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
)

// maxOutages is how many look-ups in a row may fail for an outage before the rest are left unknown without asking.
const maxOutages = 3

// arrival is how some commits reached the branch: with one pull request, or by a direct push.
type arrival struct {
	// commits are those that changed a sensitive file, oldest first.
	commits []*gather.Landed
	// pull is nil for a direct push, and when the look-up failed.
	pull *github.Pull
	// failure is why its records can't be read.
	failure error
}

// findArrivals asks GitHub which pull request brought each commit.
func (a *auditor) findArrivals(ctx context.Context, landed []*gather.Landed) ([]*arrival, error) {
	var arrivals []*arrival
	byCommit := map[git.SHA]*arrival{} // by landing, and by merge commit
	for i, l := range landed {
		a.Progress("finding pull requests", i+1, len(landed))
		landing := l.Landing.SHA
		if byCommit[landing] == nil {
			found := &arrival{}
			err := a.attempt(ctx, found, func() (err error) {
				found.pull, err = a.pullThatBrought(ctx, l.Landing)
				return err
			})
			if err != nil {
				return nil, err
			}
			last := landing
			if found.pull != nil {
				last = found.pull.MergeCommit
			}
			if byCommit[last] == nil {
				byCommit[last] = found
				arrivals = append(arrivals, found)
			}
			byCommit[landing] = byCommit[last]
		}
		byCommit[landing].commits = append(byCommit[landing].commits, l)
	}
	return arrivals, nil
}

// placesOf numbers a mainline's commits, from 0 for the newest.
func placesOf(mainline git.Mainline) map[git.SHA]int {
	places := make(map[git.SHA]int, len(mainline))
	for i, landing := range mainline {
		places[landing.SHA] = i
	}
	return places
}

var errNotPushed = errors.New("audit a pushed branch, or name the right repository with --github")

// pullThatBrought returns nil for a direct push. GitHub also lists the pull requests that took the commit to other branches.
func (a *auditor) pullThatBrought(ctx context.Context, landing *git.Commit) (*github.Pull, error) {
	candidates, err := a.GitHub.API.PullsWith(ctx, landing.SHA)
	if github.HasStatus(err, http.StatusUnprocessableEntity) {
		return nil, fmt.Errorf("GitHub doesn't have commit %s; %w", landing.SHA.Short(), errNotPushed)
	}
	// A rebase lands several commits, and only the last is the merge commit.
	candidates = slices.DeleteFunc(candidates, func(p github.Pull) bool {
		place, isOnBranch := a.places[p.MergeCommit]
		return !p.Merged || !isOnBranch || place > a.places[landing.SHA]
	})
	if len(candidates) == 0 {
		return nil, err
	}
	earliest := slices.MaxFunc(candidates, func(p, q github.Pull) int { return a.places[p.MergeCommit] - a.places[q.MergeCommit] })
	candidates = slices.DeleteFunc(candidates, func(p github.Pull) bool { return p.MergeCommit != earliest.MergeCommit })
	if len(candidates) == 1 {
		return &earliest, nil
	}
	// GitHub also marks a pull request as merged when another one contains its commits.
	i := slices.IndexFunc(candidates, func(p github.Pull) bool { return slices.Contains(landing.Parents, p.Head) && !p.IsUpperLayer() })
	if i < 0 {
		return nil, fmt.Errorf("pull requests #%d and #%d were merged as one commit; read their reviews on GitHub",
			candidates[0].Number, candidates[1].Number)
	}
	return &candidates[i], nil
}

// attempt reads some of an arrival's records, and notes a failure on it. It returns only a failure that ends the audit.
func (a *auditor) attempt(ctx context.Context, to *arrival, read func() error) error {
	if a.outages == maxOutages {
		to.failure = a.unread[len(a.unread)-1]
		return nil
	}
	err := gather.Recovering(read)
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if errors.Is(err, errNotPushed) || github.HasStatus(err, http.StatusUnauthorized) {
		return err
	}
	if err != nil {
		to.failure = err
		a.unread = append(a.unread, err)
	}
	if github.IsOutage(err) {
		a.outages++
	} else {
		a.outages = 0
	}
	return nil
}

// judgeArrivals returns an entry for each commit, oldest first.
func (a *auditor) judgeArrivals(ctx context.Context, arrivals []*arrival) (entries []Entry, err error) {
	var heads []git.SHA
	for _, arrived := range arrivals {
		if arrived.pull != nil {
			heads = append(heads, arrived.pull.Head)
		}
	}
	_ = a.GitHub.Repo.PrefetchCommits(ctx, heads) // after a failure each is fetched alone, which names the one at fault
	for i, arrived := range arrivals {
		a.Progress("checking approvals", i+1, len(arrivals))
		var merged *merge
		if arrived.pull != nil {
			err = a.attempt(ctx, arrived, func() (err error) {
				merged, err = a.readMerge(ctx, *arrived.pull)
				return err
			})
		}
		switch {
		case err != nil:
			return nil, err
		case arrived.failure != nil:
			entries = append(entries, a.unreadEntries(arrived)...)
		case merged == nil:
			entries = append(entries, a.pushedEntries(arrived.commits)...)
		default:
			a.pullWarnings.add(merged)
			entries = append(entries, a.mergedEntries(merged, arrived.commits)...)
		}
	}
	return entries, nil
}

func (a *auditor) pushedEntries(commits []*gather.Landed) (entries []Entry) {
	for _, l := range commits {
		entry := a.ownEntry(l, DirectPush, func(*gate.Facts) {})
		entry.DirectPush = new(true)
		entries = append(entries, entry)
	}
	return entries
}

// unreadEntries lists a commit without agent evidence too, since its pull request may have shown some.
func (a *auditor) unreadEntries(arrived *arrival) (entries []Entry) {
	for _, l := range arrived.commits {
		entry := a.ownEntry(l, Unknown, func(facts *gate.Facts) { facts.PullRequest = &gate.PullRequest{HistoryLost: true} })
		for i := range entry.Files {
			entry.Files[i].Note = arrived.failure.Error()
		}
		if arrived.pull != nil {
			entry.setPull(*arrived.pull)
		}
		entries = append(entries, entry)
	}
	return entries
}

func (e *Entry) setPull(p github.Pull) {
	e.PullRequest, e.MergedAt, e.DirectPush = p.Number, p.MergedAt, new(false)
}
