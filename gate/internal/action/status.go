package action

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/escape"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/gate/internal/pull"
	"github.com/provenancegate/provenance-gate/gate/internal/render"
)

const (
	maxDescription = 140
	// maxStatuses stops short of GitHub's 1,000 a commit, after which a green could no longer be taken back.
	maxStatuses = 900
)

var (
	states = map[gate.Verdict]github.State{gate.VerdictPass: github.Success, gate.VerdictReview: github.Pending, gate.VerdictBlock: github.Failure}

	errStatusLimit = errors.New("this commit is near GitHub's limit of 1,000 statuses; push a new commit")
)

// slot is where a status goes. A commit holds one status of each name.
type slot struct {
	commit git.SHA
	name   string
}

func (r *run) slotOf(commit git.SHA) slot { return slot{commit, r.context} }

// statusName returns the name under which the status of some pull requests' head is posted. A status belongs to a commit,
// so a green earned against a branch that anyone can write would satisfy the default branch too. Only an App's status
// needs that care: whoever can write a branch can forge any other.
func (r *run) statusName(ctx context.Context, pulls []github.Pull) (string, error) {
	isForDefaultBranch := func(p github.Pull) bool { return p.DefaultBranch == "" || p.Trunk() == p.DefaultBranch }
	if slices.ContainsFunc(pulls, isForDefaultBranch) {
		return r.context, nil
	}
	self, err := r.api.Self(ctx)
	isApp := self.Login != github.ActionsLogin && strings.HasSuffix(self.Login, "[bot]")
	if err != nil || !isApp {
		return r.context, err
	}
	for _, p := range pulls {
		protected, err := r.api.IsProtected(ctx, p.Trunk())
		if err != nil || protected {
			return r.context, err
		}
	}
	return r.context + "/unprotected-base", nil
}

// worst returns the result with the strictest verdict, lower layers included. Among equals it takes the pull request
// with the lowest number, and its own result before a layer's, whichever event came.
func worst(results []pull.Result) pull.Result {
	byNumber := slices.SortedStableFunc(slices.Values(results), func(a, b pull.Result) int { return a.Pull.Number - b.Pull.Number })
	found := byNumber[0]
	for _, result := range pull.WithLayers(byNumber) {
		isWorse := found.Report.Verdict.Worse(result.Report.Verdict) != found.Report.Verdict
		if isWorse {
			found = result
		}
	}
	return found
}

func (r *run) statusFor(results []pull.Result) github.Status {
	w := worst(results)
	s := github.Status{State: states[w.Report.Verdict], Description: render.StatusDescription(w.Report, maxDescription)}
	isAlone := len(results) == 1 && results[0].Pull.Number == w.Pull.Number
	switch {
	case r.observe:
		s = github.Status{State: github.Success, Description: "Observing only: " + render.Headline(w.Report)}
		if news := render.StatusNews(w.Report); news != "" {
			s.Description += ". " + news
		}
	case w.NeedsRebase:
		s.Description = fmt.Sprintf("#%d at %s: %s, outside the layers' diffs; rebase the stack",
			w.Pull.Number, w.Report.Head.Short(), render.Headline(w.Report))
	case !isAlone && w.Report.Verdict != gate.VerdictPass:
		s.Description = fmt.Sprintf("#%d: %s", w.Pull.Number, s.Description)
	}
	s.Description = describe(s.Description)
	s.Link = cmp.Or(r.runURL, r.pullURL(w.Pull.Number))
	return s
}

// describe fits a text into a status, where GitHub rejects characters of four bytes.
func describe(text string) string {
	runes := []rune(escape.Line(text))
	runes = slices.DeleteFunc(runes, func(r rune) bool { return r > 0xffff })
	if len(runes) > maxDescription {
		return string(runes[:maxDescription-1]) + "…"
	}
	return string(runes)
}

// statusChange is a status that is to be posted, beside the one that is there.
type statusChange struct {
	// before is empty if the commit has no status.
	before github.State
	next   github.Status
	// isNeeded is false when the commit's status says the same already.
	isNeeded bool
	// isRefused is set for a green on a commit that is near the limit of statuses.
	isRefused bool
}

func (r *run) planStatus(ctx context.Context, at slot, next github.Status) statusChange {
	isGreen := next.State == github.Success
	history, _ := r.api.Statuses(ctx, at.commit, at.name, isGreen) // not knowing the last status only costs a write
	if len(history) == 0 {
		return statusChange{next: next, isNeeded: true}
	}
	last := history[0]
	change := statusChange{before: last.State, next: next}
	isFull := len(history) >= maxStatuses
	switch {
	case last.State != next.State:
		change.isNeeded, change.isRefused = true, isFull && isGreen
	case !isFull:
		saysTheSame := last.Description == next.Description && pull.StampIn(last.Link).Supports(pull.StampIn(next.Link))
		change.isNeeded = !saysTheSame || !r.isOurs(ctx, last.Creator)
	}
	return change
}

// apply posts a planned status if it is needed, and reports whether it was posted.
func (r *run) apply(ctx context.Context, at slot, change statusChange) (posted bool, err error) {
	switch {
	case change.isRefused:
		return false, errStatusLimit
	case change.isNeeded:
		return r.write(ctx, at, change.next)
	}
	return false, nil
}

// write posts a status. If the token isn't allowed to, that is only a warning, and the job's result carries the verdict.
func (r *run) write(ctx context.Context, at slot, s github.Status) (posted bool, err error) {
	s.Link = cmp.Or(s.Link, r.runURL, r.webURL)
	err = r.api.SetStatus(ctx, at.commit, at.name, s)
	if github.IsHidden(err) {
		r.unposted = true
		r.log.warn(fmt.Errorf("%w. A run for a fork can't write it: comment %s on the pull request to have it set", err, pull.Command))
		return false, nil
	}
	return err == nil, err
}

// isOurs reports whether an account is the token's own. In doubt it is not.
func (r *run) isOurs(ctx context.Context, who gate.Account) bool {
	self, err := r.api.Self(ctx)
	return err == nil && self.Is(who)
}
