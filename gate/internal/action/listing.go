package action

import (
	"context"
	"slices"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/gate/internal/pull"
)

// listing holds the latest reading of each pull request that a run knows of. One that has closed since stays in it.
type listing []github.Pull

func (l *listing) update(p github.Pull) {
	i := slices.IndexFunc(*l, func(known github.Pull) bool { return known.Number == p.Number })
	if i < 0 {
		*l = append(*l, p)
	} else {
		(*l)[i] = p
	}
}

// open returns the open pull requests that keep accepts.
func (l listing) open(keep func(github.Pull) bool) []github.Pull {
	var found []github.Pull
	for _, p := range l {
		if p.Open && keep(p) {
			found = append(found, p)
		}
	}
	return found
}

// at returns the open pull requests with one head. They share its status.
func (l listing) at(head git.SHA) []github.Pull {
	return l.open(func(p github.Pull) bool { return p.Head == head })
}

// hasMerged reports whether a commit is the head of a merged pull request.
func (l listing) hasMerged(head git.SHA) bool {
	return slices.ContainsFunc(l, func(p github.Pull) bool { return p.Merged && p.Head == head })
}

// oneForEachHead keeps the first pull request with each head.
func oneForEachHead(pulls []github.Pull) []github.Pull {
	var kept []github.Pull
	seen := map[git.SHA]bool{}
	for _, p := range pulls {
		if !seen[p.Head] {
			seen[p.Head] = true
			kept = append(kept, p)
		}
	}
	return kept
}

// readAgain reads a pull request as it is now.
func (r *run) readAgain(ctx context.Context, number int) (github.Pull, error) {
	p, err := r.api.Pull(ctx, number)
	if err == nil {
		r.pulls.update(p)
	}
	return p, err
}

// stacksAt returns the open pull requests with one head, each with the layers below it.
func (r *run) stacksAt(ctx context.Context, head git.SHA) ([]pull.Stack, error) {
	var stacks []pull.Stack
	for _, p := range r.pulls.at(head) {
		stack, err := r.judge.StackOf(ctx, p, r.pulls)
		if err != nil {
			return nil, err
		}
		stacks = append(stacks, stack)
	}
	return stacks, nil
}

// trunks returns the branches whose merge queues could hold open pull requests. Another pull request's branch seldom has
// one, so it counts only if it is among queued.
func (l listing) trunks(queued []string) []string {
	isHead := map[string]bool{}
	for _, p := range l {
		isHead[p.HeadRef] = isHead[p.HeadRef] || !p.Fork && p.HeadRef != p.DefaultBranch
	}
	var names []string
	for _, p := range l {
		mayQueue := !isHead[p.Trunk()] || slices.Contains(queued, p.Trunk())
		if p.Open && mayQueue && !slices.Contains(names, p.Trunk()) {
			names = append(names, p.Trunk())
		}
	}
	return names
}
