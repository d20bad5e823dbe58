package pull

import (
	"context"
	"slices"
	"time"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
)

// since returns the times that aren't before start. Times are whole seconds, so the same second counts as later.
func since(times []time.Time, start time.Time) []time.Time {
	return slices.DeleteFunc(slices.Clone(times), func(at time.Time) bool { return at.Before(start) })
}

// hasNewBaseSince reports whether the base branch was changed or rewritten after a moment.
func (q *inquiry) hasNewBaseSince(at time.Time) bool {
	return len(since(q.timeline.Retargets, at))+len(since(q.timeline.BaseRewrites, at)) > 0
}

// formerTip returns a commit whose history holds the base's tip of an earlier moment, or "" if the records can't show one.
// They can when the base was the branch of another pull request, since GitHub keeps that one's heads.
func (q *inquiry) formerTip(ctx context.Context, at time.Time) (git.SHA, error) {
	parent, found, err := q.parentAt(ctx, at)
	if err != nil || !found || !wasOpenAt(parent, at) {
		return "", err
	}
	timeline, err := q.API.Timeline(ctx, parent.Number, parent.Commits)
	if err != nil {
		return "", err
	}
	pushes, err := (&pushRecords{api: q.API, pull: parent}).complete(ctx, timeline.ForcePushes)
	if err != nil {
		return "", err
	}
	later := slices.DeleteFunc(pushes, func(p github.Push) bool { return p.At.Before(at) })
	switch {
	case len(later) < q.rewritesOfBaseAt(at): // one happened while the parent was closed, so it has no record
		return "", nil
	case len(later) == 0:
		return parent.Head, nil
	case later[0].At.After(at) && git.IsID(later[0].Before):
		return later[0].Before, nil
	}
	return "", nil
}

func wasOpenAt(p github.Pull, at time.Time) bool {
	return !p.CreatedAt.After(at) && (p.Open || p.MergedAt.After(at))
}

// rewritesOfBaseAt counts the later force-pushes to the branch that was the base at a moment.
func (q *inquiry) rewritesOfBaseAt(at time.Time) int {
	rewrites, retargets := since(q.timeline.BaseRewrites, at), since(q.timeline.Retargets, at)
	if len(retargets) == 0 {
		return len(rewrites)
	}
	return len(rewrites) - len(since(rewrites, retargets[0]))
}

// parentAt finds the pull request whose branch was the base at a moment: the layer below, or one that has merged since.
func (q *inquiry) parentAt(ctx context.Context, at time.Time) (parent github.Pull, found bool, err error) {
	retargets := len(since(q.timeline.Retargets, at))
	if retargets == 0 && q.parent == nil {
		return github.Pull{}, false, nil
	}
	if retargets == 0 {
		return *q.parent, true, nil
	}
	changes, err := q.API.BaseChanges(ctx, q.Pull.Number)
	if err != nil && !github.IsUnanswerable(err) {
		return github.Pull{}, false, err
	}
	changes = slices.DeleteFunc(changes, func(c github.BaseChange) bool { return c.At.Before(at) })
	switch {
	case len(changes) >= retargets:
		return q.mergedFrom(ctx, changes[0].From, at)
	case retargets == 1: // no record names the branch, but a layer is retargeted once: when the one below merges
		return q.mergedLayerBelow(ctx)
	}
	return github.Pull{}, false, nil
}

func (q *inquiry) mergedFrom(ctx context.Context, branch string, at time.Time) (github.Pull, bool, error) {
	closed, err := q.API.ClosedPulls(ctx, q.API.Owner, branch)
	for _, p := range closed {
		if p.Merged && !p.Fork && p.HeadRef == branch && wasOpenAt(p, at) {
			return p, true, nil
		}
	}
	return github.Pull{}, false, err
}

func (q *inquiry) mergedLayerBelow(ctx context.Context) (github.Pull, bool, error) {
	number, err := q.API.LayerBelow(ctx, q.Pull)
	if err != nil || number == 0 {
		return github.Pull{}, false, err
	}
	below, err := q.API.Pull(ctx, number)
	return below, below.Merged && !q.Pull.IsUpperLayer(), err
}
