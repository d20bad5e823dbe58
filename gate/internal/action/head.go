package action

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/gate/internal/pull"
)

// doubt says whether there is a reason to think that a head's status is out of date.
type doubt bool

const (
	inDoubt doubt = true
	// noDoubt keeps the status if the server fails.
	noDoubt doubt = false
)

// settlePull settles a pull request's head, and its new one if it is pushed to meanwhile.
// An error has been reported by the time that it is returned.
func (r *run) settlePull(ctx context.Context, p github.Pull, d doubt) (results []pull.Result, err error) {
	for range maxRounds {
		results, err = r.settleHead(ctx, p.Head, d)
		moved := r.pulls.open(func(now github.Pull) bool { return now.Number == p.Number && now.Head != p.Head })
		if len(moved) == 0 {
			break
		}
		p, d = moved[0], inDoubt
	}
	return results, err
}

// headJob is the settling of one head.
type headJob struct {
	*run
	slot    slot
	results []pull.Result
	// first is the first change that was made to the status, and is nil if there was none.
	first *statusChange
}

// settleHead judges every open pull request with one head, since they share its status, and publishes the outcome.
func (r *run) settleHead(ctx context.Context, head git.SHA, d doubt) ([]pull.Result, error) {
	job := &headJob{run: r, slot: r.slotOf(head)}
	if err := r.inRounds(ctx, job.round); err != nil {
		return nil, job.giveUp(ctx, err, d)
	}
	if job.first != nil && len(job.results) > 0 && job.slot.name == r.context {
		job.takeBackOutdated(ctx)
	}
	return job.results, nil
}

func (h *headJob) round(ctx context.Context) error {
	head := h.slot.commit
	h.results = nil
	pulls := h.pulls.at(head)
	if len(pulls) == 0 {
		h.log.info("No open pull request has the head %s.", head.Short())
		h.retire(ctx, head)
		return nil
	}
	name, err := h.statusName(ctx, pulls)
	if err != nil {
		return err
	}
	h.slot.name = name
	if name != h.context {
		h.takeBackGreen(ctx, head)
	}
	stacks, err := h.stacksAt(ctx, head)
	if err != nil {
		return err
	}
	if h.results, err = h.judge.Decide(ctx, stacks, h.target.hint); err != nil {
		return err
	}
	return h.publish(ctx)
}

// publish writes what isn't up to date: first the status, then the comments and the review requests.
func (h *headJob) publish(ctx context.Context) error {
	status := h.statusFor(h.results)
	stamp, err := h.judge.Stamp(ctx, h.results)
	if err != nil {
		return err
	}
	stamped := status
	stamped.Link = stamp.AddTo(status.Link)
	change := h.planStatus(ctx, h.slot, stamped)
	if change.before != "" && haveLanded(h.results) {
		h.log.info("The base has the head %s already, so its status stays as it is.", h.slot.commit.Short())
		return nil
	}
	comments, followUpErr := h.planComments(ctx, h.results)
	if change.isNeeded || len(comments) > 0 {
		if err := h.confirmOpen(ctx, h.results); err != nil {
			return err
		}
	}

	posted, err := h.apply(ctx, h.slot, change)
	if err != nil {
		return err
	}
	if posted {
		h.first = cmp.Or(h.first, &change)
		if err := h.verifyGreen(ctx, change.next); err != nil {
			return err
		}
	}

	for _, comment := range comments {
		followUpErr = errors.Join(followUpErr, h.writeComment(ctx, comment))
	}
	for _, result := range h.results {
		followUpErr = errors.Join(followUpErr, h.requestReviews(ctx, result, posted))
	}
	h.log.warn(followUpErr)
	if github.IsOutage(followUpErr) { // without its stamp, the status tells the next sweep to try again
		reposted, err := h.write(ctx, h.slot, status)
		h.log.warn(err)
		if reposted && status.State == github.Success {
			return h.verifyGreen(ctx, status)
		}
		posted = posted || reposted
	}
	hasUnverifiedWrite := len(comments) > 0 || posted && status.State != github.Success
	if hasUnverifiedWrite {
		return h.verify(ctx, h.results)
	}
	return nil
}

// haveLanded reports whether the base has every commit. Git shows a merge before the API does.
func haveLanded(results []pull.Result) bool {
	return !slices.ContainsFunc(pull.WithLayers(results), func(result pull.Result) bool { return len(result.Report.Commits) > 0 })
}

// verifyGreen reads the state again right after a green was posted, and withdraws the green if the state has moved.
// The check of any other status can wait until the comments are written.
func (h *headJob) verifyGreen(ctx context.Context, posted github.Status) error {
	if posted.State != github.Success {
		return nil
	}
	err := h.verify(ctx, h.results)
	if err == nil {
		err = h.verifyNoNewcomer(ctx)
	}
	return h.withdrawIfMoved(ctx, h.slot, err)
}

// verifyNoNewcomer fails with errMoved if a pull request has come to share the head. It would be among the latest to change.
func (h *headJob) verifyNoNewcomer(ctx context.Context) error {
	recent, err := h.api.RecentPulls(ctx)
	if err != nil {
		return err
	}
	for _, p := range listing(recent).at(h.slot.commit) {
		if slices.ContainsFunc(h.results, func(result pull.Result) bool { return result.Pull.Number == p.Number }) {
			continue
		}
		now, err := h.readAgain(ctx, p.Number) // the list can lag
		if err != nil {
			return err
		}
		if now.Open && now.Head == h.slot.commit {
			return errMoved
		}
	}
	return nil
}

// giveUp reports why the head couldn't be settled, and leaves it without a green. It returns nil if its pull requests
// have merged meanwhile, which may be the very cause.
func (h *headJob) giveUp(ctx context.Context, cause error, d doubt) error {
	head := h.slot.commit
	canAsk := ctx.Err() == nil && !errors.Is(cause, github.ErrHang)
	if canAsk {
		for _, p := range h.pulls.at(head) {
			_, _ = h.readAgain(ctx, p.Number) // one that can't be read counts as open
		}
	}
	open := h.pulls.at(head)
	switch {
	case len(open) == 0 && h.pulls.hasMerged(head):
		h.log.info("The head %s has merged, so its status stays as it is.", head.Short())
		return nil
	case isServerFault(cause) && d == noDoubt && h.results == nil:
		return h.report(ctx, cause)
	case errors.Is(cause, errMoved):
		_, err := h.write(ctx, h.slot, unsettled)
		h.log.warn(err)
		return h.report(ctx, cause)
	}
	cause = h.fail(ctx, h.slot, cause)
	if canAsk {
		for _, p := range open {
			h.commentOnError(ctx, p, cause)
		}
	}
	return cause
}

// takeBackOutdated takes back the greens that the head's new status has outdated.
func (h *headJob) takeBackOutdated(ctx context.Context) {
	switch h.first.before {
	case "", github.Pending: // as on a new head, or one that was returned to
		h.retireEarlierHeads(ctx, h.results[0])
	case github.Success:
		if h.statusFor(h.results).State == github.Success {
			return
		}
		for _, result := range h.results {
			h.settleQueue(ctx, result.Pull.Trunk(), func(e github.QueueEntry) bool { return e.Number == result.Pull.Number })
		}
	}
}
