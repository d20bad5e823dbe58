package action

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/gate/internal/plural"
	"github.com/provenancegate/provenance-gate/gate/internal/pull"
)

const (
	// fewPulls is how many open pull requests a sweep judges whether they have changed or not. That costs little, and
	// also mends what no stamp covers, such as a deleted comment.
	fewPulls = 10
	// maxFaults is how many pull requests in a row may fail by the server's fault before a sweep takes it for an outage.
	maxFaults = 3
	// sweepTime leaves the last pull request its deadline within the workflow's 30 minutes.
	sweepTime = 20 * time.Minute
)

// sweeper goes through the open pull requests, the most urgent first, for as long as the rate limit and the time allow.
type sweeper struct {
	*run
	survey  *survey
	recheck *recheck
	end     time.Time
	// judgeAll is set when there are so few pull requests that the unchanged ones are judged too.
	judgeAll bool
	// left counts the heads that are yet to be dealt with, and unchanged those that needed nothing.
	left, unchanged int
	// failed holds the heads whose status is an error. They come after the merge queues.
	failed []task
	// faults counts the latest failures in a row that were the server's.
	faults int
}

// sweep brings the status of every open pull request up to date, and that of every commit in their merge queues.
func (r *run) sweep(ctx context.Context) (err error) {
	if r.pulls, err = r.api.OpenPulls(ctx); err != nil {
		return err
	}
	heads := oneForEachHead(r.pulls)
	r.log.info("Looking at %s.", plural.Count(len(r.pulls), "open pull request"))
	if len(heads) == 0 {
		return nil
	}
	s := &sweeper{
		run: r, recheck: &recheck{judge: r.judge, spent: map[need]time.Duration{}},
		end: time.Now().Add(sweepTime), left: len(heads), judgeAll: len(r.pulls) <= r.judgeAllUpTo,
	}
	defer s.recheck.close()
	err = s.visit(ctx, heads)
	slices.SortStableFunc(r.judged, func(a, b pull.Result) int { return a.Pull.Number - b.Pull.Number })
	if s.unchanged > 0 {
		r.log.info("No new verdict is needed for %s.", plural.Count(s.unchanged, "open pull request"))
	}
	if s.recheck.skipped > 0 {
		r.log.warn(fmt.Errorf("there was no time to compare %s with a base that has moved; the next sweep starts with another random selection",
			plural.Count(s.recheck.skipped, "pull request")))
	}
	return err
}

// mayGoOn returns the reason to stop, if there is one.
func (s *sweeper) mayGoOn(ctx context.Context) error {
	left := plural.Count(s.left, "pull request")
	if s.left == 0 {
		left = "the merge queues"
	}
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case s.faults >= maxFaults:
		return fmt.Errorf("the sweep stopped and left out %s, as GitHub failed %d times in a row; the next sweep continues", left, s.faults)
	case s.api.SpareCalls() <= 0:
		return fmt.Errorf("the sweep left out %s, as the rate limit is nearly used up; "+
			"the next sweep continues, and an App's token has a higher limit", left)
	case time.Now().After(s.end):
		return fmt.Errorf("the sweep left out %s, as it has run for %s; the next sweep continues", left, sweepTime)
	}
	return nil
}

func (s *sweeper) visit(ctx context.Context, heads []github.Pull) error {
	if err := s.mayGoOn(ctx); err != nil {
		return err
	}
	refs, err := s.recheck.refs(ctx)
	if err != nil { // every base then counts as moved
		s.count(s.report(ctx, err))
	}
	s.survey = s.newSurvey(ctx, refs)
	// A sweep may not reach every head, and the next doesn't know where it stopped. A random order gives each its turn.
	rand.Shuffle(len(heads), func(i, j int) { heads[i], heads[j] = heads[j], heads[i] })
	for len(heads) > 0 {
		var tasks []task
		if tasks, heads, err = s.lookAtSome(ctx, heads); err != nil {
			return err
		}
		slices.SortStableFunc(tasks, byUrgency)
		if err := s.doAll(ctx, tasks); err != nil {
			return err
		}
	}
	for _, trunk := range s.pulls.trunks(pull.QueuedBranches(refs)) {
		if err := s.mayGoOn(ctx); err != nil {
			return err
		}
		s.settleQueue(ctx, trunk, func(github.QueueEntry) bool { return true })
	}
	return s.doAll(ctx, s.failed)
}

func (s *sweeper) doAll(ctx context.Context, tasks []task) error {
	for _, t := range tasks {
		if err := s.mayGoOn(ctx); err != nil {
			return err
		}
		s.do(ctx, t)
		s.left--
	}
	return nil
}

// lookAtSome finds what heads need. It spends at most half of the spare API calls on that, so that the rest is left
// for judging them. unseen are the heads for which there were no calls left.
func (s *sweeper) lookAtSome(ctx context.Context, heads []github.Pull) (tasks []task, unseen []github.Pull, err error) {
	keep := s.api.SpareCalls() / 2
	for _, p := range heads {
		if err := s.mayGoOn(ctx); err != nil {
			return nil, nil, err
		}
		if !s.survey.shows(p) && s.api.SpareCalls() <= keep {
			unseen = append(unseen, p)
			continue
		}
		t, err := s.survey.look(ctx, p)
		switch {
		case err != nil: // judging it either works or reports the error
			s.do(ctx, task{pull: p})
			s.left--
		case t.need == failed:
			s.failed = append(s.failed, t)
		case t.need == upToDate && !s.judgeAll:
			s.unchanged++
			s.left--
		default:
			tasks = append(tasks, t)
		}
	}
	return tasks, unseen, nil
}

// byUrgency orders tasks by need. Among those without a status, people wait for the ones that were active last.
func byUrgency(a, b task) int {
	if a.need == noStatus && b.need == noStatus {
		return b.pull.UpdatedAt.Compare(a.pull.UpdatedAt)
	}
	return cmp.Compare(a.need, b.need)
}

func (s *sweeper) do(ctx context.Context, t task) {
	d := doubt(t.need != upToDate)
	if !t.stamp.IsZero() {
		outcome, err := s.recheck.compare(ctx, t)
		switch {
		case isServerFault(err): // the status is probably still right, so an outage leaves it as it is
			s.count(s.report(ctx, err))
			return
		case outcome == notCompared:
			return
		case outcome == sameChange && !s.judgeAll:
			s.count(nil)
			s.unchanged++
			return
		}
		d = outcome != sameChange
	}
	s.judge.Forget()
	results, err := s.settlePull(ctx, t.pull, d)
	s.judged = append(s.judged, results...)
	s.count(err)
}

// count keeps track of the server's failures in a row.
func (s *sweeper) count(err error) {
	if isServerFault(err) {
		s.faults++
	} else {
		s.faults = 0
	}
}
