package action

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/gate/internal/pull"
)

// Runs race, and nothing orders their writes. So a run that writes reads the state again afterwards, and starts over
// if it has moved. Whichever run writes last then leaves what is true.

const (
	// deadline bounds the settling of one commit, retries included.
	deadline = 5 * time.Minute
	// maxRounds bounds how often a commit is judged again because its state moved meanwhile.
	maxRounds = 3
)

var (
	errDeadline = fmt.Errorf("judging took over %s; run again, or split the pull request", deadline)
	errMoved    = errors.New("the pull request kept changing while it was checked; comment /provenance on it to check again")

	unsettled = github.Status{State: github.Pending, Description: "The pull request changed while it was checked; comment /provenance to check again"}
)

// inRounds judges and publishes until the state stands still.
func (r *run) inRounds(ctx context.Context, round func(context.Context) error) error {
	ctx, cancel := context.WithTimeoutCause(ctx, deadline, errDeadline)
	defer cancel()
	for n := 1; ; n++ {
		err := round(ctx)
		hasMoved := errors.Is(err, errMoved) || errors.Is(err, pull.ErrQueueMoved)
		if !hasMoved || n == maxRounds {
			return err
		}
		if errors.Is(err, pull.ErrQueueMoved) {
			time.Sleep(queuePause)
		}
		r.judge.Forget()
	}
}

// confirmOpen fails with errMoved unless the pull requests are still open as they were judged. It comes before a write,
// so that a late run leaves a merged pull request's record, and a newer head's comment, alone.
func (r *run) confirmOpen(ctx context.Context, results []pull.Result) error {
	for _, result := range results {
		now, err := r.readAgain(ctx, result.Pull.Number)
		if err != nil {
			return err
		}
		if !result.IsAbout(now) {
			return errMoved
		}
	}
	return nil
}

// verify fails with errMoved unless all that the results rest on still stands. It comes after a write.
func (r *run) verify(ctx context.Context, results []pull.Result) error {
	for _, result := range pull.WithLayers(results) {
		now, err := r.readAgain(ctx, result.Pull.Number)
		if err != nil {
			return err
		}
		if now.Merged && now.Head == result.Pull.Head { // the verdict did its job
			continue
		}
		if !result.IsAbout(now) {
			return errMoved
		}
		same, err := r.judge.HasSameAnswers(ctx, result)
		if err != nil {
			return err
		}
		if !same {
			return errMoved
		}
	}
	return nil
}

// withdrawIfMoved takes back a green that was just posted, if its check ended with errMoved. It returns the error to go on with.
func (r *run) withdrawIfMoved(ctx context.Context, at slot, checked error) error {
	if !errors.Is(checked, errMoved) {
		return checked
	}
	_, err := r.write(ctx, at, unsettled)
	return cmp.Or(err, checked)
}
