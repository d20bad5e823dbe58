package action

import (
	"context"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/gate/internal/pull"
)

// dispatch settles all that the event bears on. An error that it returns belongs on the event's commit.
func (r *run) dispatch(ctx context.Context) error {
	switch t := r.target; t.kind {
	case onePull:
		return r.onPull(ctx, t.number)
	case oneHead:
		return r.onHead(ctx)
	case oneGroup:
		group, err := pull.ParseGroup(t.branch, t.commit)
		if err == nil {
			r.judged = r.settleGroup(ctx, group)
		}
		return err
	case everyPull:
		return r.sweep(ctx)
	}
	r.log.info("This is not a %s comment on a pull request, so there is nothing to check.", pull.Command)
	return nil
}

func (r *run) onPull(ctx context.Context, number int) error {
	p, err := r.api.Pull(ctx, number)
	if err != nil {
		return err
	}
	r.target.commit = p.Head
	if p.Merged {
		r.log.info("Pull request %d is merged, so its status stays as it is.", number)
		r.target.commit = ""
	}
	if r.pulls, err = r.api.OpenPulls(ctx); err != nil {
		return err
	}
	r.pulls.update(p) // the list can lag behind p, and lacks its number of commits
	if !p.Merged {
		r.judged, _ = r.settlePull(ctx, p, inDoubt)
	}
	r.settleAbove(ctx, p)
	return nil
}

// onHead handles a signal that names a commit. Its list of pull requests is no proof, and is empty for forks.
func (r *run) onHead(ctx context.Context) (err error) {
	t := r.target
	if r.pulls, err = r.api.OpenPulls(ctx); err != nil {
		return r.spareMerged(ctx, err)
	}
	signalled := r.pulls.open(func(p github.Pull) bool {
		return p.Head == t.commit || p.HeadRef == t.branch && strings.EqualFold(p.HeadRepo, t.repo)
	})
	if len(signalled) == 0 {
		return r.onClosedHead(ctx)
	}
	for _, p := range oneForEachHead(signalled) {
		results, _ := r.settlePull(ctx, p, inDoubt)
		r.judged = append(r.judged, results...)
	}
	r.settleAbove(ctx, signalled...)
	return nil
}

func (r *run) onClosedHead(ctx context.Context) error {
	t := r.target
	r.log.info("No open pull request has the head %s, so there is nothing to check.", t.commit.Short())
	owner, _, _ := strings.Cut(t.repo, "/")
	if owner == "" {
		return nil
	}
	closed, err := r.api.ClosedPulls(ctx, owner, t.branch)
	if err != nil {
		return r.spareMerged(ctx, err)
	}
	closed = slices.DeleteFunc(closed, func(p github.Pull) bool { return p.Head != t.commit || p.Open })
	for _, p := range closed {
		r.pulls.update(p)
	}
	if len(closed) > 0 {
		r.retire(ctx, t.commit)
	}
	r.settleAbove(ctx, closed...)
	return nil
}

// spareMerged returns err, and keeps it from being posted on the head of a merged pull request.
// A signal doesn't say whether its commit is one.
func (r *run) spareMerged(ctx context.Context, err error) error {
	if ctx.Err() == nil && r.isMergedHead(ctx, r.target.commit) {
		r.target.commit = ""
	}
	return err
}

// settleAbove judges again the layers that stand on some pull requests. The job's verdict stays that of the event's own.
func (r *run) settleAbove(ctx context.Context, pulls ...github.Pull) {
	var above []github.Pull
	for _, p := range pulls {
		above = append(above, pull.Above(p, r.pulls)...)
	}
	for _, p := range oneForEachHead(above) {
		results, _ := r.settlePull(ctx, p, inDoubt)
		for _, result := range results {
			r.log.info("#%d, higher in the stack: %s", result.Pull.Number, outline(result))
		}
	}
}
