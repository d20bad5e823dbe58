package gather

import (
	"context"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

// Request names a range to judge.
type Request struct {
	Tip, Head git.SHA
	// Destinations are other trees that the change will be part of, such as a merge queue's. Their references count as well.
	Destinations []git.TreeID
	Policy       Policy
	Installation Installation
	// Listing, if set, is that of Head.
	Listing *Listing
	// Memo, if set, is shared with other ranges, so that the files which they have in common are read and parsed once.
	Memo *surface.Memo
}

// Range gathers the facts about what Head would add to Tip.
func Range(ctx context.Context, repo *git.Repo, req Request) (*Change, error) {
	c := &Change{Head: req.Head, Policy: req.Policy, Detector: NewDetector(req.Policy.Policy), repo: repo}
	group, groupCtx := errgroup.WithContext(ctx)
	start := func(step func() error) { group.Go(func() error { return Recovering(step) }) }
	if req.Listing == nil {
		req.Listing = StartListing(ctx, repo, req.Head)
		defer req.Listing.Stop()
	}
	start(func() error { // an oversized tree then stops the other steps
		_, err := req.Listing.wait(groupCtx)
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
		return c.findFiles(groupCtx, req)
	})
	if err := group.Wait(); err != nil {
		return nil, err
	}
	c.Commits, c.Warnings, c.lineage = who.commits, append(who.warnings, c.Warnings...), who.lineage
	for i := range c.Files {
		who.assign(&c.Files[i])
	}
	return c, nil
}

// findFiles lists the changed files with their findings.
func (c *Change) findFiles(ctx context.Context, req Request) error {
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
	merged, err := mergeEdits(ctx, c.repo, c.diff, diffs[1:], c.Policy)
	if err != nil {
		return err
	}
	if err := c.checkPolicy(ctx, merged); err != nil {
		return err
	}
	renames, err := c.repo.Renames(ctx, pairs[:1], diffs[:1])
	if err != nil {
		return err
	}
	others := slices.DeleteFunc(slices.Clone(diffs[1:]), func(diff []git.Change) bool { return len(diff) == 0 })
	net := comparison{changes: c.diff, others: append(others, merged.trees...), paths: c.Policy.PathRules(), memo: req.Memo}
	if net.memo == nil && len(merged.changes) > 0 { // each tree that the edits land in is searched again
		net.memo = &surface.Memo{}
	}
	if net.head, err = req.Listing.wait(ctx); err != nil {
		return err
	}
	findings, err := compare(ctx, c.repo, net, c.Policy, req.Installation)
	if err != nil {
		return err
	}
	if err := c.repo.RequireSeen(c.diff); err != nil {
		return err
	}
	c.warnOfUnseen(net.head)
	c.Files = fileList(c.diff, renames[0].From, findings)
	if err := merged.judge(ctx, c, net, req.Installation); err != nil {
		return err
	}
	return c.addPatches(ctx)
}

func (c *Change) checkPolicy(ctx context.Context, merged mergedEdits) error {
	leadsToPolicy := func(change git.Change) bool {
		return slices.ContainsFunc(c.Policy.Paths, func(path string) bool { return strings.HasPrefix(path, change.Path) })
	}
	if !slices.ContainsFunc(c.diff, leadsToPolicy) {
		return c.Policy.Usable()
	}
	after, err := c.Policy.afterMerge(ctx, c.repo, c.fork, merged)
	if err != nil {
		return err
	}
	if err := c.Policy.checkChange(ctx, c.repo, c.diff, after); err != nil {
		return err
	}
	next, err := c.Policy.read(ctx, c.repo, after)
	c.NextPolicy = &next
	return err
}

// compare returns every finding of a comparison, the gate's own files included.
func compare(ctx context.Context, store store, c comparison, p Policy, in Installation) (map[string][]surface.Finding, error) {
	store = seenStore{store, c.changes}
	asked := c.forSurface()
	asked.WithRoutes = p.UsesVia()
	if asked.Memo == nil && p.addsPathsToCentral() { // the tree is searched under each policy
		asked.Memo = &surface.Memo{}
	}
	findings, err := p.underBoth(asked.Paths, func(paths []surface.PathRule) (map[string][]surface.Finding, error) {
		asked.Paths = paths
		return surface.Compare(ctx, surfaceStore{store}, asked)
	})
	if err != nil {
		return nil, err
	}
	if findings == nil {
		findings = map[string][]surface.Finding{}
	}
	return findings, addGateFindings(ctx, store, p, in, c.changes, findings)
}
