package gather

import (
	"context"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
)

// Started is a step that runs while its caller goes on.
type Started[Result any] struct {
	cancel context.CancelFunc
	// done is closed once result and err are set.
	done   chan struct{}
	result Result
	err    error
}

// startStep runs a step in the background. The caller stops it before it closes the repository.
func startStep[Result any](ctx context.Context, step func(context.Context) (Result, error)) *Started[Result] {
	ctx, cancel := context.WithCancel(ctx) //nolint:gosec // Stop calls cancel
	s := &Started[Result]{cancel: cancel, done: make(chan struct{})}
	go func() {
		defer close(s.done)
		s.err = Recovering(func() (err error) {
			s.result, err = step(ctx)
			return err
		})
	}()
	return s
}

// StartListing lists the files of a commit, which in a large tree is git's longest step. The caller stops it before it
// closes the repository.
func StartListing(ctx context.Context, repo *git.Repo, commit git.SHA) *Started[[]git.Entry] {
	return startStep(ctx, func(ctx context.Context) ([]git.Entry, error) { return git.List(ctx, repo, commit) })
}

// Stop ends the step, if it is still running.
func (s *Started[Result]) Stop() {
	s.cancel()
	<-s.done
}

func (s *Started[Result]) wait(ctx context.Context) (result Result, err error) {
	select {
	case <-s.done:
		return s.result, s.err
	case <-ctx.Done():
		return result, context.Cause(ctx)
	}
}
