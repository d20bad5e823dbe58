package audit

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/gate/internal/pull"
)

var errNoTip = errors.New(`the branch has no commit before the merge; in a shallow clone, run "git fetch --unshallow"`)

// merge is a pull request as the gate would have judged it when it was merged, and what the merge did.
type merge struct {
	pull   github.Pull
	report gate.Report
	// landed holds the commits that it put on the first-parent line.
	landed []git.SHA
	// changed is what it did to the branch, and altered how that differs from a clean merge of the pull request.
	changed, altered []git.Change
}

func (a *auditor) readMerge(ctx context.Context, p github.Pull) (*merge, error) {
	repo := a.GitHub.Repo
	landed, tip, err := a.landedBy(ctx, p)
	if err != nil {
		return nil, err
	}
	policy := a.Policy
	if p.Trunk() == p.DefaultBranch { // no other branch's policy is ever in force
		if policy, err = a.GitHub.PolicyAt(ctx, repo, tip.SHA); err != nil {
			return nil, err
		}
	}
	m := &merge{pull: p, landed: landed}
	merged := pull.Merged{Pull: p, Tip: tip, Policy: policy, Memo: &a.memo}
	if m.report, err = pull.DecideMerged(ctx, a.GitHub.API, repo, merged); err != nil {
		return nil, err
	}
	return m, m.compareTrees(ctx, repo, tip)
}

// landedBy returns the commits that a pull request put on the first-parent line, and the branch's tip before them.
// GitHub names only the last. A rebase or a fast-forward lands more, which keep their messages.
func (a *auditor) landedBy(ctx context.Context, p github.Pull) (landed []git.SHA, tip git.Commit, err error) {
	repo := a.GitHub.Repo
	line := a.mainline[a.places[p.MergeCommit]:]
	if len(line) < 2 {
		return nil, git.Commit{}, errNoTip
	}
	var own []github.Commit
	err = a.GitHub.API.Commits(ctx, p.Number, func(page []github.Commit) bool {
		own = append(own, page...)
		return false
	})
	if err != nil {
		return nil, git.Commit{}, err
	}
	var ids []git.SHA
	mostLanded := max(len(own), 1)
	for _, landing := range line[:min(len(line), mostLanded+1)] { // with the tip before them
		ids = append(ids, landing.SHA)
	}
	newest, err := repo.Commits(ctx, ids...)
	if err != nil {
		return nil, git.Commit{}, err
	}
	count := max(copiesAmong(newest[:len(newest)-1], own), 1)
	return ids[:count], newest[count], nil
}

// copiesAmong counts the commits at the start of newest that are a pull request's own, or copies of them in order.
func copiesAmong(newest []git.Commit, own []github.Commit) int {
	for count, c := range newest {
		for len(own) > 0 && !isCopy(c, own[len(own)-1]) { // a rebase drops merges and empty commits
			own = own[:len(own)-1]
		}
		if len(own) == 0 {
			return count
		}
		own = own[:len(own)-1]
	}
	return len(newest)
}

func isCopy(c git.Commit, of github.Commit) bool {
	return c.SHA == of.SHA || len(c.Parents) == 1 && strings.TrimSpace(c.Message) == strings.TrimSpace(of.Message)
}

// compareTrees finds what the merge did. One made outside GitHub can hold changes that no reviewer saw.
func (m *merge) compareTrees(ctx context.Context, repo *git.Repo, tip git.Commit) error {
	ends, err := repo.Commits(ctx, m.pull.MergeCommit, m.pull.Head)
	if err != nil {
		return err
	}
	clean, err := repo.Merge(ctx, [][]git.SHA{{tip.SHA, m.pull.Head}})
	if err != nil {
		return err
	}
	result, head := ends[0].Tree, ends[1].Tree
	toResult := func(from git.TreeID) git.Pair { return git.Pair{From: from, To: result} }
	diffs, err := repo.Diff(ctx, toResult(tip.Tree), toResult(clean[0].Tree), toResult(head))
	if err != nil {
		return err
	}
	fromTip, fromClean, fromHead := diffs[0], diffs[1], diffs[2]
	m.changed = fromTip
	m.altered = slices.DeleteFunc(fromClean, func(c git.Change) bool {
		isAsInHead := !touches(fromHead, c.Path)
		return isAsInHead && slices.Contains(clean[0].Conflicts, c.Path)
	})
	return nil
}

func touches(diff []git.Change, path string) bool {
	_, found := git.ChangeAt(diff, path)
	return found
}
