package git

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

var (
	errShallow   = errors.New(`the clone is shallow and hides part of the range; run "git fetch --unshallow", or check out with "fetch-depth: 0"`)
	errUnrelated = errors.New("the base and the head share no history; rebase the branch onto the base, or name another base")
)

// Span is what a head adds to a tip.
type Span struct {
	// Bases are the merge bases, sorted.
	Bases []SHA
	// Commits are oldest first: each comes after its parents, in an order that no date affects.
	Commits []Commit
}

// Span finds the commits that head has and tip lacks. It never trusts a merge base that a shallow cut could falsify.
func (r *Repo) Span(ctx context.Context, tip, head SHA) (Span, error) {
	for {
		span, err := r.span(ctx, tip, head)
		if !errors.Is(err, errShallow) || r.remote == nil || r.remote.depth == 0 {
			return span, err
		}
		if err := r.deepen(ctx); err != nil {
			return Span{}, err
		}
	}
}

func (r *Repo) span(ctx context.Context, tip, head SHA) (Span, error) {
	commits, err := r.commitsAfter(ctx, tip, head)
	if err != nil {
		return Span{}, err
	}
	cut, err := r.checkDepth(ctx, tip, head)
	if err != nil {
		return Span{}, err
	}
	hasRoot := slices.ContainsFunc(commits, func(c Commit) bool { return len(c.Parents) == 0 })
	edge, bottoms := boundary(commits)
	switch {
	case len(commits) == 0:
		return Span{Bases: []SHA{head}}, nil
	case len(edge) == 1 && edge[0] == tip && !hasRoot:
		return Span{edge, commits}, nil // every commit descends from the tip, so none can be the tip's
	}
	// Git ends a walk by commit dates, so skewed ones can add commits that the tip has too. Merge bases are exact.
	bases, err := r.mergeBases(ctx, pairsWith(tip, append(bottoms, head)))
	if err != nil {
		return Span{}, err
	}
	span := Span{Bases: bases[len(bottoms)], Commits: commits} // the last pair is the tip and the head
	if cut && (hasRoot || len(span.Bases) != 1) {              // the tip may reach more of the range through commits that the clone lacks
		return Span{}, errShallow
	}
	if len(span.Bases) == 0 {
		return Span{}, errUnrelated
	}
	for i, bottom := range bottoms {
		if slices.Contains(bases[i], bottom) {
			span.Commits, err = r.without(ctx, commits, tip)
			break
		}
	}
	return span, err
}

// History returns every commit that head reaches, oldest first.
func (r *Repo) History(ctx context.Context, head SHA) ([]Commit, error) {
	commits, err := r.walk(ctx, head)
	if edge, _ := boundary(commits); err == nil && len(edge) > 0 {
		return nil, errShallow
	}
	return commits, err
}

// boundary returns the parents outside a set of commits, and the commits with no parent inside it.
func boundary(commits []Commit) (edge, bottoms []SHA) {
	inside := make(map[SHA]bool, len(commits))
	for _, c := range commits {
		inside[c.SHA] = true
	}
	for _, c := range commits {
		before := len(edge)
		for _, p := range c.Parents {
			if !inside[p] {
				edge = append(edge, p)
			}
		}
		if len(edge)-before == len(c.Parents) {
			bottoms = append(bottoms, c.SHA)
		}
	}
	slices.Sort(edge)
	return slices.Compact(edge), bottoms
}

// without drops the commits that tip reaches.
func (r *Repo) without(ctx context.Context, commits []Commit, tip SHA) ([]Commit, error) {
	out, err := r.git(ctx, call{args: []string{"rev-list", string(tip)}})
	reached := map[SHA]bool{}
	for _, id := range shas(out) {
		reached[id] = true
	}
	return slices.DeleteFunc(commits, func(c Commit) bool { return reached[c.SHA] }), err
}

// checkDepth fails when a shallow cut lies on either side of the fork, where it could hide a newer merge base.
// It reports whether the history is cut elsewhere.
func (r *Repo) checkDepth(ctx context.Context, tip, head SHA) (cut bool, err error) {
	list, err := os.ReadFile(filepath.Join(r.dir, "shallow"))
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	sides, err := r.git(ctx, call{args: []string{"rev-list", string(tip + "..." + head)}})
	if err != nil {
		return false, err
	}
	ends, err := r.Commits(ctx, shas(string(list))...)
	for _, c := range ends {
		cut = cut || len(c.Parents) > 0
		if len(c.Parents) > 0 && strings.Contains(sides, string(c.SHA)) {
			return true, errShallow
		}
	}
	return cut, err
}

func pairsWith(tip SHA, ids []SHA) [][2]SHA {
	pairs := make([][2]SHA, len(ids))
	for i, id := range ids {
		pairs[i] = [2]SHA{tip, id}
	}
	return pairs
}

// mergeBases returns the sorted merge bases of each pair. Unlike merge-base, rev-parse takes many pairs at once.
func (r *Repo) mergeBases(ctx context.Context, pairs [][2]SHA) ([][]SHA, error) {
	var bases [][]SHA
	for chunk := range slices.Chunk(pairs, pairsPerCall) {
		args := []string{"rev-parse"}
		for _, p := range chunk {
			args = append(args, string(p[0]+"..."+p[1]))
		}
		out, err := r.git(ctx, call{args: args})
		if err != nil {
			return nil, err
		}
		ends := 0
		for _, line := range shas(out) { // both ends of a pair, then its bases with "^"
			if line[0] == '^' {
				last := len(bases) - 1
				bases[last] = append(bases[last], line[1:])
				slices.Sort(bases[last])
				continue
			}
			if ends%2 == 0 { // a new pair starts
				bases = append(bases, nil)
			}
			ends++
		}
	}
	return bases, nil
}

// pairsPerCall keeps a command line under Windows' 32,767 characters.
const pairsPerCall = 240

// ForkPoint returns the newest commit on tip's first-parent line that head has too, or "" if there is none.
func (r *Repo) ForkPoint(ctx context.Context, tip, head SHA) (SHA, error) {
	out, err := r.git(ctx, call{args: []string{"rev-list", "--first-parent", "--parents", string(tip), "^" + string(head)}})
	if err != nil || out == "" {
		return tip, err
	}
	lastLine := out[strings.LastIndexByte(strings.TrimSuffix(out, "\n"), '\n')+1:]
	parents := shas(lastLine)[1:] // of the oldest commit that head lacks
	if len(parents) == 0 {
		return "", nil
	}
	return parents[0], nil
}
