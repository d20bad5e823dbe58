package pull

import (
	"context"
	"errors"
	"slices"

	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
)

var errGone = errors.New("GitHub no longer has it")

// readEarlierHeads adds the evidence that force-pushes removed.
func (q *inquiry) readEarlierHeads(ctx context.Context, hinted git.SHA) (err error) {
	if q.timeline, err = q.API.Timeline(ctx, q.Pull.Number, len(q.change.Commits)); err != nil {
		return err
	}
	if q.timeline.ForcePushes, err = q.pushes.complete(ctx, q.timeline.ForcePushes); err != nil {
		return err
	}
	var recorded []git.SHA
	for _, push := range q.timeline.ForcePushes {
		if !git.IsID(push.Before) {
			q.loseHistory("the head before a force-push", nil)
		}
		recorded = append(recorded, push.Before)
	}
	var heads []git.SHA
	for _, head := range append(slices.Clone(recorded), hinted) {
		if git.IsID(head) && !slices.Contains(heads, head) && !q.isCurrent(head) {
			heads = append(heads, head)
		}
	}
	gone, err := q.repo.FetchCommits(ctx, heads...)
	if err != nil {
		return err
	}
	for _, head := range heads {
		fault := errGone
		if !slices.Contains(gone, head) {
			fault = q.change.AddEarlierHead(ctx, head, len(q.inferred) > 0)
		}
		if isTransient(ctx, fault) {
			return fault
		}
		if fault != nil && slices.Contains(recorded, head) {
			q.loseHistory("the earlier head "+head.Short(), fault)
		}
	}
	return nil
}

// isTransient reports whether another run could succeed. Any other fault lies in an old commit, which nobody can mend.
func isTransient(ctx context.Context, err error) bool {
	return err != nil && (ctx.Err() != nil || errors.As(err, &git.FetchError{}))
}

func (q *inquiry) isCurrent(commit git.SHA) bool {
	return commit == q.head || slices.ContainsFunc(q.change.Commits, func(c gather.Commit) bool { return c.ID == commit })
}
