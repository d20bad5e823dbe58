package action

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/gate/internal/pull"
)

// queuePause lets a merge that is under way reach both git and the API.
const queuePause = time.Second

// settleQueue judges a merge queue's commits, from the first entry that from accepts.
func (r *run) settleQueue(ctx context.Context, base string, from func(github.QueueEntry) bool) {
	entries, err := r.api.Queue(ctx, base)
	if err != nil && !github.IsUnanswerable(err) {
		_ = r.report(ctx, err)
	}
	if start := slices.IndexFunc(entries, from); start >= 0 {
		for _, e := range entries[start:] {
			if git.IsID(e.Commit) {
				r.settleGroup(ctx, pull.Group{Commit: e.Commit, Base: base, Last: e.Number})
			}
		}
	}
}

// settleGroup posts the worst verdict of a merge queue commit's pull requests on that commit, and returns their results.
func (r *run) settleGroup(ctx context.Context, g pull.Group) []pull.Result {
	at := r.slotOf(g.Commit)
	var results []pull.Result
	err := r.inRounds(ctx, func(ctx context.Context) (err error) {
		if results, err = r.judge.DecideGroup(ctx, g); err != nil || len(results) == 0 {
			return err
		}
		change := r.planStatus(ctx, at, r.statusFor(results))
		posted, err := r.apply(ctx, at, change)
		if err != nil || !posted {
			return err
		}
		return r.withdrawIfMoved(ctx, at, r.verify(ctx, results))
	})
	if errors.Is(err, errMoved) {
		err = fmt.Errorf("the queue's pull requests kept changing while they were checked; add pull request %d to the queue again", g.Last)
	}
	if err != nil {
		_ = r.fail(ctx, at, err)
		return nil
	}
	return results
}
