package gather

import (
	"context"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
)

// Listing is the files of a commit, which git lists while the caller goes on. In a large tree that is git's longest step.
type Listing struct {
	cancel context.CancelFunc
	// done is closed once files and err are set.
	done  chan struct{}
	files []git.Entry
	err   error
}

// StartListing starts git. The caller stops the result before it closes the repository.
func StartListing(ctx context.Context, repo *git.Repo, commit git.SHA) *Listing {
	ctx, cancel := context.WithCancel(ctx)
	l := &Listing{cancel: cancel, done: make(chan struct{})}
	go func() {
		defer close(l.done)
		l.err = Recovering(func() (err error) {
			l.files, err = git.List(ctx, repo, commit)
			return err
		})
	}()
	return l
}

// Stop ends git, if it is still running.
func (l *Listing) Stop() {
	l.cancel()
	<-l.done
}

func (l *Listing) wait(ctx context.Context) ([]git.Entry, error) {
	select {
	case <-l.done:
		return l.files, l.err
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}
