package action

import (
	"context"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/gate/internal/pull"
)

// need says why a sweep should look at a head again. The most urgent come first.
type need int

const (
	doubtfulGreen need = iota // green, and GitHub's records have changed, or someone else posted it
	noStatus
	agedGreen // green, and the base has moved or the status has no stamp
	changedHold
	agedHold
	failed // last, since one that always fails must not keep the others waiting
	upToDate
)

// task is a head that a sweep has looked at.
type task struct {
	pull github.Pull
	need need
	// stamp and stacks are set when only the base has moved, so that git can tell whether that matters.
	stamp  pull.Stamp
	stacks []pull.Stack
}

// survey tells what each head needs, in as few calls as it can. It reads what a batched query didn't show one pull
// request at a time.
type survey struct {
	*github.Roster
	run       *run
	refs      map[string]git.SHA
	snapshots map[int]github.Snapshot
	// comments is nil until a verdict that rests on comments comes up.
	comments map[int][]github.Comment
}

// newSurvey reads all pull requests at once. refs are the server's branches.
func (r *run) newSurvey(ctx context.Context, refs map[string]git.SHA) *survey {
	snapshots, err := r.api.Snapshots(ctx)
	if err != nil {
		r.log.info("Reading one pull request at a time, as the query for all of them failed: %v", r.log.redacted(err))
	}
	return &survey{Roster: r.api.Roster(), run: r, refs: refs, snapshots: snapshots}
}

// shows reports whether the batched query showed a pull request as it was listed.
func (s *survey) shows(p github.Pull) bool { return s.snapshots[p.Number].Head == p.Head }

// Reviews implements pull.Records.
func (s *survey) Reviews(ctx context.Context, number int) ([]github.Review, error) {
	if snapshot, ok := s.snapshots[number]; ok {
		return snapshot.Reviews, nil
	}
	return s.run.api.Reviews(ctx, number)
}

// Comments implements pull.Records.
func (s *survey) Comments(ctx context.Context, number int) ([]github.Comment, error) {
	if s.comments == nil && len(s.snapshots) > 0 {
		s.comments, _ = s.run.api.OpenComments(ctx) // what it lacks is read below
	}
	if comments, ok := s.comments[number]; ok {
		return comments, nil
	}
	return s.run.api.Comments(ctx, number)
}

// status returns the latest status with a name on a pull request's head, which is zero if there is none.
func (s *survey) status(ctx context.Context, p github.Pull, name string) (github.Status, error) {
	if s.shows(p) {
		return s.snapshots[p.Number].Statuses[strings.ToLower(name)], nil
	}
	history, err := s.run.api.Statuses(ctx, p.Head, name, false)
	if len(history) == 0 {
		return github.Status{}, err
	}
	return history[0], nil
}

// look tells what a pull request's head needs.
func (s *survey) look(ctx context.Context, p github.Pull) (task, error) {
	name, err := s.run.statusName(ctx, s.run.pulls.at(p.Head))
	if err != nil {
		return task{}, err
	}
	status, err := s.status(ctx, p, s.run.context)
	if err == nil && name != s.run.context {
		if status.State == github.Success { // from when it had another base, or was in a stack
			return task{pull: p, need: doubtfulGreen}, nil
		}
		status, err = s.status(ctx, p, name)
	}
	if err != nil {
		return task{}, err
	}
	changed, aged := changedHold, agedHold
	if status.State == github.Success {
		changed, aged = doubtfulGreen, agedGreen
	}
	stamp := pull.StampIn(status.Link)
	switch {
	case status.State == "":
		return task{pull: p, need: noStatus}, nil
	case status.State == github.Errored:
		return task{pull: p, need: failed}, nil
	case !s.run.isOurs(ctx, status.Creator):
		return task{pull: p, need: changed}, nil
	case stamp.IsZero():
		return task{pull: p, need: aged}, nil
	}
	stacks, err := s.run.stacksAt(ctx, p.Head)
	if isServerFault(err) {
		return task{}, err
	}
	if err != nil { // its stack has come apart
		return task{pull: p, need: changed}, nil
	}
	sameRecords, err := s.run.judge.HasSameRecords(ctx, stamp, stacks, s)
	switch {
	case err != nil:
		return task{}, err
	case !sameRecords:
		return task{pull: p, need: changed}, nil
	case !s.run.judge.HasSameTips(ctx, stamp, stacks, s.refs):
		return task{pull: p, need: aged, stamp: stamp, stacks: stacks}, nil
	}
	return task{pull: p, need: upToDate}, nil
}
