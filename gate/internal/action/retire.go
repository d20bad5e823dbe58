package action

import (
	"context"
	"net/http"
	"slices"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/gate/internal/pull"
)

// maxRetired bounds the replaced heads that are searched for a green.
const maxRetired = 20

// retireEarlierHeads retires a pull request's replaced heads, back to the last that the gate had judged.
// Pushes can come faster than runs.
func (r *run) retireEarlierHeads(ctx context.Context, result pull.Result) {
	log, err := result.PushLog(ctx)
	r.log.warn(err)
	var replaced []git.SHA
	if r.target.hint.Number == result.Pull.Number {
		replaced = append(replaced, r.target.hint.EarlierHead)
	}
	for _, push := range slices.Backward(log[max(len(log)-maxRetired, 0):]) {
		replaced = append(replaced, push.Before)
	}
	for _, head := range replaced {
		if git.NamesObject(head) && r.retire(ctx, head) {
			return
		}
	}
}

// retire takes back a commit's green unless it is an open pull request's head, so that a new pull request can't reuse it.
// It reports whether the gate had judged the commit, and so has dealt with the heads before it.
func (r *run) retire(ctx context.Context, commit git.SHA) (judged bool) {
	if len(r.pulls.at(commit)) > 0 {
		return false
	}
	return r.takeBackGreen(ctx, commit)
}

// takeBackGreen resets a commit's green under the required name, unless it is the record of a merged pull request.
// It reports whether the commit had a status.
func (r *run) takeBackGreen(ctx context.Context, commit git.SHA) (hadStatus bool) {
	if r.observe {
		return false
	}
	history, err := r.api.Statuses(ctx, commit, r.context, false)
	isGreen := len(history) > 0 && history[0].State == github.Success
	if isGreen && !r.isMergedHead(ctx, commit) {
		retired := github.Status{State: github.Pending, Description: "No longer the head of an open pull request", Link: r.runURL}
		err = r.api.SetStatus(ctx, commit, r.context, retired)
	}
	if !github.HasStatus(err, http.StatusNotFound, http.StatusUnprocessableEntity) { // the commit is gone
		r.log.warn(err)
	}
	return len(history) > 0
}

// isMergedHead reports whether a commit is the head of a merged pull request, and of no open one. In doubt it is not.
func (r *run) isMergedHead(ctx context.Context, commit git.SHA) bool {
	known := r.pulls
	if !known.hasMerged(commit) {
		pulls, _ := r.api.PullsWith(ctx, commit)
		known = slices.Concat(known, pulls)
	}
	return known.hasMerged(commit) && len(known.at(commit)) == 0
}
