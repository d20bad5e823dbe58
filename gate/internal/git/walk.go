package git

import (
	"context"
	"fmt"
	"slices"
	"strconv"
)

const maxCommits = 250_000

// commitsAfter returns the commits that head has and tip lacks, oldest first. Skewed dates can add some that tip has too.
func (r *Repo) commitsAfter(ctx context.Context, tip, head SHA) ([]Commit, error) {
	if line := r.shortLine(ctx, tip, head); line != nil {
		return line, nil
	}
	return r.walk(ctx, head, "^"+tip)
}

// Up to these sizes, reading commits one by one takes less time than starting git does.
const (
	longestLine   = 25
	largestInLine = 1 << 20 // bytes in one commit
)

// shortLine returns the commits after tip, oldest first, if they lead to head in a short line without merges.
// For any other range it returns nil, and leaves errors for walk to report.
func (r *Repo) shortLine(ctx context.Context, tip, head SHA) []Commit {
	if head == tip {
		return nil
	}
	ends, err := r.commitsUpTo(ctx, largestInLine, head, tip)
	if err != nil {
		return nil
	}
	commit, tipTime := ends[0], ends[1].Time
	var line []Commit
	for len(commit.Parents) == 1 && len(line) < longestLine {
		line = append(line, commit)
		if commit.Parents[0] == tip {
			slices.Reverse(line)
			return line
		}
		if commit.Time.Before(tipTime) { // a false date costs only time
			return nil
		}
		parents, err := r.commitsUpTo(ctx, largestInLine, commit.Parents[0])
		if err != nil {
			return nil
		}
		commit = parents[0]
	}
	return nil
}

// walk has git list the commits that head reaches, and returns them oldest first.
func (r *Repo) walk(ctx context.Context, head SHA, exclude ...SHA) ([]Commit, error) {
	args := []string{"rev-list", "--max-count=" + strconv.Itoa(maxCommits+1), string(head)}
	for _, id := range exclude {
		args = append(args, string(id))
	}
	out, err := r.git(ctx, call{args: args})
	if err != nil {
		return nil, err
	}
	ids := shas(out)
	if len(ids) > maxCommits {
		return nil, fmt.Errorf("the range is over the limit of %d commits; check a shorter one", maxCommits)
	}
	commits, err := r.Commits(ctx, ids...)
	return parentsFirst(commits, head), err
}

// parentsFirst sorts by a walk from head that follows first parents first.
func parentsFirst(commits []Commit, head SHA) []Commit {
	unvisited := make(map[SHA]*Commit, len(commits))
	for i := range commits {
		unvisited[commits[i].SHA] = &commits[i]
	}
	sorted, stack := make([]Commit, 0, len(commits)), []*Commit{{Parents: []SHA{head}}}
	for {
		top := stack[len(stack)-1]
		if i := slices.IndexFunc(top.Parents, func(p SHA) bool { return unvisited[p] != nil }); i >= 0 {
			stack = append(stack, unvisited[top.Parents[i]])
			delete(unvisited, top.Parents[i])
		} else if len(stack) == 1 {
			return sorted
		} else {
			sorted, stack = append(sorted, *top), stack[:len(stack)-1]
		}
	}
}
