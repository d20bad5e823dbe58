package pull

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
)

// Group is a merge queue's commit.
type Group struct {
	Commit git.SHA
	Base   string
	// Last is the pull request that the queue's branch is named after.
	Last int
}

// ParseGroup reads a queue's branch, "gh-readonly-queue/<base>/pr-<number>-<commit>".
func ParseGroup(branch string, commit git.SHA) (Group, error) {
	rest, isQueue := strings.CutPrefix(strings.TrimPrefix(branch, "refs/heads/"), "gh-readonly-queue/")
	slash := strings.LastIndex(rest, "/pr-")
	if isQueue && slash > 0 && git.IsID(commit) {
		digits, _, _ := strings.Cut(rest[slash+len("/pr-"):], "-")
		if number, err := strconv.Atoi(digits); err == nil {
			return Group{commit, rest[:slash], number}, nil
		}
	}
	return Group{}, fmt.Errorf("%q is not a merge queue's branch; add the pull request to the queue again", branch)
}

// QueuedBranches returns the branches that have commits in a merge queue, going by the server's refs.
func QueuedBranches(refs map[string]git.SHA) []string {
	var names []string
	for name, commit := range refs {
		if entry, err := ParseGroup(name, commit); err == nil {
			names = append(names, entry.Base)
		}
	}
	return distinct(names)
}

// ErrQueueMoved means that the queue, the base and the pull requests don't agree, as for a moment when an entry merges.
var ErrQueueMoved = errors.New("add the pull request to the queue again")

// DecideGroup judges each pull request in a queue commit at its own head. It fails if the commit holds anything else,
// and returns nothing for one that has merged.
func (j *Judge) DecideGroup(ctx context.Context, g Group) ([]Result, error) {
	j.Forget() // a remembered verdict would leave its head unfetched
	repo, err := j.Connect(ctx, 0)
	if err != nil {
		return nil, err
	}
	defer repo.Close()
	ids, err := repo.Fetch(ctx, branchRef(g.Base), string(g.Commit))
	if err != nil {
		return nil, fmt.Errorf("can't fetch the queue's commit: %w", err)
	}
	fork, err := gather.NewFork(ctx, repo, ids[0], g.Commit)
	if err != nil || len(fork.Commits) == 0 {
		return nil, err
	}
	numbers, err := j.queued(ctx, repo, g, fork)
	if err != nil {
		return nil, err
	}
	entries, err := j.readEntries(ctx, g, numbers)
	if err != nil {
		return nil, err
	}
	var results []Result
	merge := []git.SHA{fork.Bases[0]}
	for _, stack := range entries {
		result, err := j.decideStack(ctx, repo, stack, Hint{}, g.Commit)
		if err != nil {
			return nil, fmt.Errorf("pull request %d: %w", stack.Top().Number, err)
		}
		results = append(results, result)
		merge = append(merge, stack.Top().Head)
	}
	if len(results) == 0 {
		return nil, fmt.Errorf("the queue's commit holds no open pull request; %w", ErrQueueMoved)
	}
	expected, err := repo.Merge(ctx, [][]git.SHA{merge})
	if err == nil && expected[0].Tree != fork.Head.Tree {
		err = fmt.Errorf("the queue's commit is not the merge of its pull requests' current heads; %w", ErrQueueMoved)
	}
	return results, err
}

// readEntries reads the queued pull requests that are yet to merge, each with the layers below it.
func (j *Judge) readEntries(ctx context.Context, g Group, numbers []int) ([]Stack, error) {
	var pulls []github.Pull
	for _, number := range numbers {
		p, err := j.API.Pull(ctx, number)
		switch {
		case err != nil:
			return nil, err
		case p.Merged: // if the base as fetched lacks it, the comparison of trees fails
		case !p.Open || p.Trunk() != g.Base:
			return nil, fmt.Errorf("pull request %d is no longer open against the queue's branch; %w", number, ErrQueueMoved)
		default:
			pulls = append(pulls, p)
		}
	}
	known := pulls
	if slices.ContainsFunc(pulls, github.Pull.IsUpperLayer) { // its lower layers may have no entry of their own
		open, err := j.API.OpenPulls(ctx)
		if err != nil {
			return nil, err
		}
		known = slices.Concat(pulls, open)
	}
	stacks := make([]Stack, len(pulls))
	for i, p := range pulls {
		stack, err := j.StackOf(ctx, p, known)
		if err != nil {
			return nil, err
		}
		stacks[i] = stack
	}
	return stacks, nil
}

// queued returns the pull requests in a queue commit, in order.
func (j *Judge) queued(ctx context.Context, repo *git.Repo, g Group, fork gather.Fork) (numbers []int, err error) {
	entries, err := j.API.Queue(ctx, g.Base)
	if github.IsUnanswerable(err) {
		return j.queuedByHistory(ctx, repo, g, fork)
	}
	if err != nil {
		return nil, err
	}
	for _, e := range entries {
		numbers = append(numbers, e.Number)
		if e.Commit == g.Commit {
			return numbers, nil
		}
	}
	return nil, fmt.Errorf("the commit is not in the merge queue; %w", ErrQueueMoved)
}

// queuedByHistory serves a token that can't read the queue. A commit shows an entry by being its head, by ending its
// subject with the number, or by being the tip of its branch in the queue. A wrong guess fails the comparison of trees.
func (j *Judge) queuedByHistory(ctx context.Context, repo *git.Repo, g Group, fork gather.Fork) (numbers []int, err error) {
	open, err := j.API.OpenPulls(ctx)
	if err != nil {
		return nil, err
	}
	refs, err := repo.Refs(ctx)
	if err != nil {
		return nil, err
	}
	entryAt := map[git.SHA]int{}
	for name, commit := range refs {
		if entry, err := ParseGroup(name, commit); err == nil && entry.Base == g.Base {
			entryAt[commit] = entry.Last
		}
	}
	for _, c := range fork.Commits {
		subject, _, _ := strings.Cut(c.Message, "\n")
		for _, p := range open {
			brought := p.Head == c.SHA || entryAt[c.SHA] == p.Number || strings.HasSuffix(subject, fmt.Sprintf("(#%d)", p.Number))
			if brought && p.Trunk() == g.Base && p.Number != g.Last && !slices.Contains(numbers, p.Number) {
				numbers = append(numbers, p.Number)
			}
		}
	}
	return append(numbers, g.Last), nil
}
