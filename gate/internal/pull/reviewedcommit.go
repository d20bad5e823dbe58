package pull

import (
	"slices"
	"time"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
)

// headHistory is the server's account of a branch's heads, oldest first.
type headHistory struct {
	forcePushes []github.Push
	// log has ordinary pushes too. It may be empty, or lack the oldest.
	log []github.Push
	// reaches reports whether a head of the pull request had a commit in its history.
	reaches func(head, commit git.SHA) bool
}

// reviewedCommit returns the commit that a review was submitted on, or "" when the records can't show it.
// claimed is the review's commit_id, which GitHub can move to a head that was pushed later.
func (r headHistory) reviewedCommit(claimed git.SHA, at time.Time) git.SHA {
	if !git.IsID(claimed) {
		return ""
	}
	// Times are whole seconds, so a force-push in the review's own second counts as later.
	next := slices.IndexFunc(r.forcePushes, func(p github.Push) bool { return !p.At.Before(at) })
	var later []github.Push
	if next >= 0 {
		later = r.forcePushes[next:]
	}
	wasHead := slices.ContainsFunc(slices.Concat(r.forcePushes, r.log), func(p github.Push) bool {
		return p.At.Before(at) && (p.After == claimed || p.Before == claimed)
	})
	mayHavePushedIt := func(p github.Push) bool { return p.After == claimed || p.After == "" }
	mayHaveMoved := r.firstPushedAfter(claimed, at) || slices.ContainsFunc(later, mayHavePushedIt)
	if !mayHaveMoved {
		if later == nil || wasHead || git.IsID(later[0].Before) && r.reaches(later[0].Before, claimed) {
			return claimed
		}
		return ""
	}
	// An id that was a head both before and after may have moved, or be from a page that was open for long.
	head := r.headAt(at)
	if wasHead && head != claimed {
		return ""
	}
	if head != "" {
		return head
	}
	// The head that a force-push replaced may itself be later than the review, unless nothing came in between.
	if next > 0 && r.forcePushes[next-1].After == r.forcePushes[next].Before && r.forcePushes[next].At.After(at) {
		return r.forcePushes[next].Before
	}
	return ""
}

func (r headHistory) firstPushedAfter(commit git.SHA, at time.Time) bool {
	i := slices.IndexFunc(r.log, func(p github.Push) bool { return p.After == commit || p.Before == commit })
	return i >= 0 && r.log[i].After == commit && r.log[i].At.After(at)
}

// headAt returns the head at a moment that lies strictly between two logged pushes, the second following the first.
func (r headHistory) headAt(at time.Time) git.SHA {
	next := slices.IndexFunc(r.log, func(p github.Push) bool { return !p.At.Before(at) })
	if next < 1 || r.log[next].At.Equal(at) || r.log[next-1].After != r.log[next].Before {
		return ""
	}
	head := r.log[next].Before
	if !git.NamesObject(head) { // the branch didn't exist
		return ""
	}
	return head
}
