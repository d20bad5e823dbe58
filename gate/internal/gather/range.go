package gather

import (
	"context"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/surface"
	"github.com/provenancegate/provenance-gate/provenance"
)

// Request names a range to judge.
type Request struct {
	Tip, Head gate.SHA
	// Destinations are other trees that the change will be part of, such as a merge queue's. Their references count as well.
	Destinations []git.TreeID
	Policy       Policy
	Installation Installation
}

// Range gathers the facts about what Head would add to Tip.
func Range(ctx context.Context, repo *git.Repo, req Request) (*Change, error) {
	c := &Change{Head: req.Head, Policy: req.Policy, Detector: provenance.New(req.Policy.Agents...), repo: repo}
	group, groupCtx := errgroup.WithContext(ctx)
	start := func(step func() error) { group.Go(func() error { return Recovering(step) }) }
	listing := make(chan []surface.Entry, 1)
	start(func() error {
		entries, err := git.List(groupCtx, repo, req.Head)
		if err == nil {
			listing <- entries
		}
		return err
	})
	var who authorship
	start(func() (err error) {
		if c.fork, err = NewFork(groupCtx, repo, req.Tip, req.Head); err != nil {
			return err
		}
		c.Base = c.fork.Bases[0]
		start(func() (err error) {
			who, err = readAuthorship(groupCtx, repo, c.Detector, c.fork)
			return err
		})
		return c.findFiles(groupCtx, req, listing)
	})
	if err := group.Wait(); err != nil {
		return nil, err
	}
	c.Commits, c.Warnings, c.lineage = who.commits, who.warnings, who.lineage
	for i := range c.Files {
		who.assign(&c.Files[i])
	}
	return c, nil
}

// findFiles lists the changed files with their findings.
func (c *Change) findFiles(ctx context.Context, req Request, listing <-chan []surface.Entry) error {
	pairs := []git.Pair{c.fork.net()}
	for _, other := range append([]git.TreeID{c.fork.Tip.Tree}, req.Destinations...) {
		pairs = append(pairs, git.Pair{From: c.fork.BaseTree, To: other})
		c.repo.Expect(other)
	}
	c.repo.Expect(c.fork.Head.Tree)
	diffs, err := c.repo.Diff(ctx, pairs...)
	if err != nil {
		return err
	}
	c.diff = diffs[0]
	if err := c.checkPolicy(ctx); err != nil {
		return err
	}
	renames, err := c.repo.Renames(ctx, pairs[:1], diffs[:1])
	if err != nil {
		return err
	}
	others := slices.DeleteFunc(slices.Clone(diffs[1:]), func(diff []surface.Change) bool { return len(diff) == 0 })
	landed, err := findLandings(ctx, c.repo, c.diff, others)
	if err != nil {
		return err
	}
	comparison := surface.Comparison{Changes: c.diff, Others: append(others, landed.trees...), Paths: c.Policy.PathRules()}
	select {
	case comparison.Head = <-listing:
	case <-ctx.Done():
		return context.Cause(ctx)
	}
	findings, err := compare(ctx, c.repo, comparison, c.Policy, req.Installation)
	if err != nil {
		return err
	}
	c.Files = fileList(c.diff, renames[0].From, findings)
	if err := landed.judge(ctx, c, comparison, req.Installation); err != nil {
		return err
	}
	return c.addPatches(ctx)
}

func (c *Change) checkPolicy(ctx context.Context) error {
	var after []surface.Version
	if slices.ContainsFunc(c.diff, func(change surface.Change) bool {
		return slices.ContainsFunc(c.Policy.Paths, func(path string) bool { return strings.HasPrefix(path, change.Path) })
	}) {
		var err error
		if after, err = c.Policy.merged(ctx, c.repo, c.fork); err != nil {
			return err
		}
	}
	return c.Policy.checkChange(ctx, c.repo, c.diff, after)
}

// compare returns every finding of a comparison, the gate's own files included.
func compare(ctx context.Context, store surface.Store, c surface.Comparison, p Policy, in Installation) (map[string][]surface.Finding, error) {
	findings, err := surface.Compare(ctx, store, c)
	if err != nil {
		return nil, err
	}
	if findings == nil {
		findings = map[string][]surface.Finding{}
	}
	return findings, addGateFindings(ctx, store, p, in, c.Changes, findings)
}
