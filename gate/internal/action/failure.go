package action

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
)

const (
	// errorGrace is the time for posting an error.
	errorGrace = 100 * time.Second
	// signalGrace fits in the 7.5 seconds that the runner leaves before it kills a cancelled step.
	signalGrace = 6 * time.Second
)

var errCancelled = errors.New("the run was cancelled; run it again")

// isServerFault reports whether GitHub, the network or the token is at fault, and not what the pull request holds.
func isServerFault(err error) bool {
	var apiErr *github.Error
	return errors.As(err, &apiErr) || errors.As(err, &git.FetchError{})
}

// report logs a failure and makes the job fail. It returns the error as it may be shown.
func (r *run) report(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		err = errCancelled
	}
	err = r.log.redacted(err)
	r.errs = append(r.errs, err)
	r.log.error(err)
	return err
}

// fail reports a failure to judge and, if a commit is known, leaves its status "error", also over an earlier green.
func (r *run) fail(ctx context.Context, at slot, err error) error {
	err = r.report(ctx, err)
	if at.commit == "" || r.api == nil {
		return err
	}
	isCancelled := ctx.Err() != nil
	grace := errorGrace
	if isCancelled {
		grace = signalGrace
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), grace)
	defer cancel()
	s := github.Status{State: github.Errored, Description: describe("Couldn't judge: " + err.Error()), Link: cmp.Or(r.runURL, r.webURL)}
	// Each sweep would post a lasting error again and use up the commit's statuses, so look whether it is there already.
	// After an outage or a cancellation, looking would only lose time.
	isLasting := !isCancelled && !github.IsOutage(err)
	if !isLasting || r.planStatus(ctx, at, s).isNeeded {
		r.log.warn(r.api.SetStatus(ctx, at.commit, at.name, s))
	}
	return err
}
