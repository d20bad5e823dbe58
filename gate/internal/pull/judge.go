// Package pull judges a pull request from its live state: GitHub's records, and the objects behind them.
package pull

import (
	"context"
	"fmt"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/central"
	"github.com/provenancegate/provenance-gate/gate/internal/environ"
	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

// Judge holds what is the same for every pull request of a run.
type Judge struct {
	API          *github.Client
	Env          environ.List
	RepoURL      string
	Token        string
	PolicyPath   string
	Installation gather.Installation
	Today        gate.Date
	// Settings holds the Action's inputs as text. It goes into the stamp, so that a sweep notices when they change.
	Settings string

	// judged keeps a stack's lower layers from being judged again for each layer above them.
	judged  map[layerKey]Result
	central central.Reader
	memo    surface.Memo
}

// Hint is what an event knew of one pull request, for when the records lag behind it. It can only add evidence.
type Hint struct {
	Number      int
	EarlierHead git.SHA
	Bodies      []string
}

// Result is a judged pull request.
type Result struct {
	Pull     github.Pull
	Report   gate.Report
	Timeline github.Timeline
	// Answers is nil when no file needs an approval, so that they weren't read.
	Answers *Answers
	// Below holds all else that must pass in its stack: the lower layers, and the results with NeedsRebase.
	Below []Result
	// NeedsRebase marks a result that is there only because the stack isn't rebased.
	NeedsRebase bool

	pushes *pushRecords
	basis  basis
}

// WithLayers returns the results, each followed by the layers below it.
func WithLayers(results []Result) []Result {
	var all []Result
	for _, result := range results {
		all = append(append(all, result), result.Below...)
	}
	return all
}

// PushLog lists the latest pushes to the pull request's branch, oldest first.
func (r Result) PushLog(ctx context.Context) ([]github.Push, error) { return r.pushes.log(ctx) }

// Connect returns an empty repository that fetches from the server. The caller closes it.
func (j *Judge) Connect(ctx context.Context, ahead int) (*git.Repo, error) {
	return git.Connect(ctx, j.Env, j.RepoURL, j.Token, ahead)
}

// Forget makes the next verdicts start from fresh records.
func (j *Judge) Forget() {
	j.judged = nil
	j.central.Forget()
	j.API.Forget()
}

// Decide judges the top pull request of each stack, with the layers below it.
func (j *Judge) Decide(ctx context.Context, stacks []Stack, hint Hint) ([]Result, error) {
	repo, err := j.Connect(ctx, stacks[0].Top().Commits)
	if err != nil {
		return nil, err
	}
	defer repo.Close()
	results := make([]Result, len(stacks))
	for i, stack := range stacks {
		results[i], err = j.decideStack(ctx, repo, stack, hint, "")
		if err != nil && len(stacks) > 1 {
			return nil, fmt.Errorf("pull request %d: %w", stack.Top().Number, err)
		}
		if err != nil {
			return nil, err
		}
	}
	return results, nil
}

// decideStack judges every layer of a stack. queue is the merge queue's commit that it is part of, if any.
func (j *Judge) decideStack(ctx context.Context, repo *git.Repo, stack Stack, hint Hint, queue git.SHA) (Result, error) {
	var results []Result
	err := stack.walk(queue, func(l layer) (footing, error) {
		result, err := j.decideLayer(ctx, repo, l, hint)
		results = append(results, result)
		return result.basis.footing, err
	})
	if err != nil {
		return Result{}, err
	}
	top := results[0]
	top.Below = results[1:]
	return top, nil
}

func (j *Judge) decideLayer(ctx context.Context, repo *git.Repo, l layer, hint Hint) (Result, error) {
	if result, ok := j.judged[l.key()]; ok {
		return result, nil
	}
	if hint.Number != l.Pull.Number {
		hint = Hint{}
	}
	result, err := j.inquire(repo, l).decide(ctx, hint)
	if err != nil {
		return Result{}, err
	}
	if j.judged == nil {
		j.judged = map[layerKey]Result{}
	}
	j.judged[l.key()] = result
	return result, nil
}
