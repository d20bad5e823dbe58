package gather

import (
	"context"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

const (
	// batch bounds the commits whose diffs are held at once, and maxAtOnce those whose trees are.
	batch     = 250
	maxAtOnce = 4
)

// Landed is a commit that is already on a branch.
type Landed struct {
	Commit
	Raw git.Commit
	// Landing is the commit on the branch's first-parent line that brought it: itself, or a merge.
	Landing *git.Commit
	// Files are its own changes that are sensitive, once FindSensitive has run.
	Files []gate.FileFacts
	// Current holds those of their paths that are still at the head as the commit left them.
	Current map[string]bool
}

// Attribute attributes commits, which are oldest first and end with the branch's head.
func Attribute(ctx context.Context, repo *git.Repo, detector Detector, commits []git.Commit) ([]*Landed, []string, error) {
	attributed, warnings, err := attribute(ctx, repo, detector, commits)
	if err != nil || len(commits) == 0 {
		return nil, nil, err
	}
	landed := make([]*Landed, len(commits))
	landing := &commits[len(commits)-1]
	// In this order, what a merge brought stands between it and its first parent.
	for i := len(commits) - 1; i >= 0; i-- {
		if len(landing.Parents) > 0 && commits[i].SHA == landing.Parents[0] {
			landing = &commits[i]
		}
		landed[i] = &Landed{Commit: attributed[i], Raw: commits[i], Landing: landing}
	}
	return landed, warnings, nil
}

// FindSensitive judges each commit's own changes in the tree of its time. It calls done after each.
func FindSensitive(ctx context.Context, repo *git.Repo, memo *surface.Memo, p Policy, head git.SHA, landed []*Landed, done func()) error {
	headFiles, err := git.List(ctx, repo, head)
	if err != nil {
		return err
	}
	w := walker{repo: repo, memo: memo, policy: p, head: headFiles, at: repo.EmptyTree()}
	for chunk := range slices.Chunk(landed, batch) {
		if err := w.judge(ctx, chunk, done); err != nil {
			return err
		}
	}
	return nil
}

// walker moves one listing from tree to tree, which saves listing each.
type walker struct {
	repo   *git.Repo
	policy Policy
	head   []git.Entry
	at     git.TreeID
	files  []git.Entry
	memo   *surface.Memo
}

func (w *walker) judge(ctx context.Context, landed []*Landed, done func()) error {
	commits := convert(landed, func(l *Landed) git.Commit { return l.Raw })
	trees, err := treesAround(ctx, w.repo, commits)
	if err != nil {
		return err
	}
	edits, err := ownEdits(ctx, w.repo, commits, trees)
	if err != nil {
		return err
	}
	// Each commit has two pairs: the step of the listing to its tree, and its start beside the tree that it landed in.
	var pairs []git.Pair
	for i, l := range landed {
		start, landedIn := edits[i].pair.From, l.Landing.Tree
		if l.Landing.SHA == l.ID {
			landedIn = start // there is no other tree to take references from
		}
		pairs = append(pairs, git.Pair{From: w.at, To: l.Raw.Tree}, git.Pair{From: start, To: landedIn})
		w.at = l.Raw.Tree
	}
	diffs, err := w.repo.Diff(ctx, pairs...)
	if err != nil {
		return err
	}
	findings := make([]map[string][]surface.Finding, len(landed))
	own, sensitive := make([]git.Pair, len(landed)), make([][]git.Change, len(landed))
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(min(runtime.GOMAXPROCS(0), maxAtOnce))
	var progress sync.Mutex
	for i, e := range edits {
		step, toLanding := diffs[2*i], diffs[2*i+1]
		w.files = applied(w.files, step)
		c := comparison{head: w.files, changes: e.changes, paths: w.policy.PathRules(), memo: w.memo}
		if len(toLanding) > 0 {
			c.others = [][]git.Change{toLanding}
		}
		judge := func() (err error) {
			findings[i], err = compare(groupCtx, w.repo, c, w.policy, Installation{})
			if err != nil {
				return err
			}
			own[i] = e.pair
			if len(findings[i]) > 0 {
				sensitive[i] = e.changes
			}
			progress.Lock()
			defer progress.Unlock()
			done()
			return nil
		}
		group.Go(func() error { return Recovering(judge) })
	}
	if err := group.Wait(); err != nil {
		return err
	}
	renames, err := w.repo.Renames(ctx, own, sensitive)
	if err != nil {
		return err
	}
	for i, l := range landed {
		w.record(l, sensitive[i], fileList(sensitive[i], renames[i].From, findings[i]))
	}
	return nil
}

func (w *walker) record(l *Landed, diff []git.Change, files []gate.FileFacts) {
	l.Current = map[string]bool{}
	for _, f := range files {
		if len(f.Findings) == 0 {
			continue
		}
		f.Commits = []gate.SHA{l.SHA}
		if len(l.noted[f.Path]) > 0 {
			f.Noted = f.Commits
		}
		var now git.Version
		if i, ok := git.Find(w.head, f.Path); ok {
			now = w.head[i].Version
		}
		l.Files = append(l.Files, f)
		l.Current[f.Path] = now == versions(diff, &f).After
	}
}

// applied returns a sorted listing after a sorted diff.
func applied(files []git.Entry, diff []git.Change) []git.Entry {
	next := make([]git.Entry, 0, len(files)+len(diff))
	for _, c := range diff {
		i, present := git.Find(files, c.Path)
		next = append(next, files[:i]...)
		if present {
			i++
		}
		files = files[i:]
		if !isDeleted(c) {
			next = append(next, git.Entry{Path: c.Path, Version: c.After})
		}
	}
	return append(next, files...)
}
