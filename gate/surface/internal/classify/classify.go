// Package classify is the first stage: it finds the rules of each path, and reads the content that is sure to be needed.
package classify

import (
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/ahead"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// PathRule makes more paths sensitive as a whole.
type PathRule struct {
	Rule   model.RuleID
	Glob   string
	Tier   model.Tier
	Detail string
	// Command is shell that is read in place of the files' content, and Key its name.
	Key, Command string
}

// Classes are the rules of a tree's paths.
type Classes struct {
	// Hits holds each file that has any rule.
	Hits map[*tree.File]rule.Hits
	// Starts are the files that run by themselves and can refer to others.
	Starts []Start
	// Runners are the files that hold tasks, by rule.
	Runners map[*rule.Rule]tree.Files
	// Listed holds the caller's rules, as it gave them.
	Listed map[*rule.Rule]PathRule
	// Markers are the files that decide which directories are a rule's Projects.
	Markers tree.Files

	tree     *tree.Tree
	listed   *rule.Index
	projects projects
	// unsearched are the files whose marked lines aren't followed yet, and goFiles counts the Go files by directory.
	unsearched []Start
	goFiles    map[string]int
	// candidates wait for Confirm.
	candidates []candidate
}

// Start is a file under one of its rules.
type Start struct {
	File *tree.File
	Hit  rule.Hit
}

// Paths classifies every file of a tree by its path, and asks for the content that Confirm reads.
func Paths(t *tree.Tree, paths []PathRule, memo *Memo) *Classes {
	c := &Classes{
		Hits: map[*tree.File]rule.Hits{}, Runners: map[*rule.Rule]tree.Files{}, Listed: map[*rule.Rule]PathRule{},
		tree: t, listed: rule.NewIndex(nil), goFiles: map[string]int{},
	}
	c.projects, c.Markers = findProjects(t)
	for _, p := range paths {
		c.list(p)
	}
	hasChangedGenerator := map[string]bool{}
	for _, f := range t.Changed {
		if isGenerator(f.Name()) {
			hasChangedGenerator[f.Dir()] = true
		}
	}
	var candidates []candidate
	for i, hits := range c.matchAll(memo) {
		f := t.All[i]
		for _, hit := range hits {
			if hit.Rule.DependsOnContent() {
				candidates = append(candidates, candidate{f, hit})
				continue
			}
			c.Hits[f] = append(c.Hits[f], hit)
			c.add(f, hit, t.IsInventory || hasChangedGenerator[f.Dir()])
		}
		if f.Change != nil && c.NeedsBothSides(f) {
			t.Blobs.WantChange(f)
			c.parseOnArrival(f)
		}
	}
	c.candidates = c.wantCandidates(candidates)
	return c
}

// Confirm reads the first batch of content, and adds the rules that depend on it.
func (c *Classes) Confirm(ctx context.Context) error {
	if err := c.tree.Blobs.Flush(ctx); err != nil {
		return err
	}
	if err := c.searchForGenerators(ctx); err != nil {
		return err
	}
	return c.confirmCandidates(ctx)
}

// matchAll returns the rules of each of the tree's files, in its order.
func (c *Classes) matchAll(memo *Memo) []rule.Hits {
	const filesPerJob = 500
	var jobs []func() []rule.Hits
	for files := range slices.Chunk(c.tree.All, filesPerJob) {
		job := sync.OnceValue(func() []rule.Hits {
			hits := make([]rule.Hits, len(files))
			for i, f := range files {
				hits[i] = c.match(f.Path, f.Key, memo)
			}
			return hits
		})
		ahead.Start(&c.tree.Ahead, job)
		jobs = append(jobs, job)
	}
	all := make([]rule.Hits, 0, len(c.tree.All))
	for _, job := range jobs {
		all = append(all, job()...)
	}
	return all
}

// parseOnArrival has both sides of a changed document parsed while other files are still being read.
func (c *Classes) parseOnArrival(f *tree.File) {
	for _, hit := range c.Hits[f] {
		v := view.Of(f, hit)
		format := v.Format()
		if format == syntax.None || hit.Rule.CountedKeys() == nil || v.IsSplitLock() {
			continue
		}
		for _, version := range []tree.Version{f.Change.Before, f.Change.After} {
			if version.IsFile() {
				c.tree.Blobs.OnArrival(version.ID, func() { c.tree.Blobs.Of(version).ParseAhead(&c.tree.Ahead, format) })
			}
		}
	}
}

// list adds a caller's rule. The catalogue says how the files are read, if it has that rule for the caller to place.
func (c *Classes) list(p PathRule) {
	r := rule.Rule{ID: p.Rule, Kind: rule.WholeFile, AtRoot: true}
	switch known := catalogue.Lookup(p.Rule); {
	case known == nil:
	case known.Kind == rule.WholeFile && known.Globs == nil && p.Command == "":
		r = *known
	default:
		r.Trigger = known.Trigger
	}
	if p.Command != "" {
		r.Text = rule.ReadAs(code.Shell)
	}
	r.Tier = p.Tier
	c.Listed[&r] = p
	for _, glob := range slices.Compact([]string{fold.Lower(p.Glob), fold.Text(p.Glob)}) {
		c.listed.Add(&r, "/"+strings.TrimPrefix(glob, "/"))
	}
}

// add records what a file is under one rule. Files in which only marked lines count are too many to follow, so only those
// with one of the rule's usual names are, and those that mayGenerate says could run a changed file.
func (c *Classes) add(f *tree.File, hit rule.Hit, mayGenerate bool) {
	v := view.Of(f, hit)
	if hit.Rule.Tasks.Keys != nil {
		c.Runners[hit.Rule] = append(c.Runners[hit.Rule], f)
	}
	isStart := v.Follows()
	if v.Mode() == rule.ByMarks {
		if isStart && !mayGenerate && !slices.Contains(hit.Rule.Homes, v.Name) {
			isStart = false
			c.unsearched = append(c.unsearched, Start{f, hit})
		}
		if f.Change != nil && f.Head.IsFile() {
			c.tree.Blobs.Want(f.Head.ID, markOrProgram{hit.Rule})
		}
	}
	if isStart {
		c.Starts = append(c.Starts, Start{f, hit})
	}
}

// Want asks for each version of a file that runs automatically. Where only marked lines count, one without any isn't kept.
func (c *Classes) Want(s Start) {
	var filter tree.Filter
	if s.Hit.Rule.ModeOf(s.File.Name()) == rule.ByMarks {
		filter = s.Hit.Rule
	}
	for _, version := range s.File.Versions(tree.Regular, tree.Executable) {
		c.tree.Blobs.Want(version.ID, filter)
	}
}

// isGenerator reports whether a file has the name of something that a marked line beside it might run.
func isGenerator(name string) bool { return pattern.Values{"*.sh", "gen*", "mk*", "make*"}.Match(name) }

// NeedsBothSides reports whether a changed file must be read to be judged. It needn't if its path alone decides, or if
// only marked lines count and its new side, as far as it was read, has none.
func (c *Classes) NeedsBothSides(f *tree.File) bool {
	return slices.ContainsFunc(c.Hits[f], func(hit rule.Hit) bool {
		isUnmarked := hit.Rule.ModeOf(f.Name()) == rule.ByMarks && c.tree.Blobs.Of(f.Head) == nil
		return (hit.Rule.Kind != rule.Vendored || hit.Rule.IsReadAnyway(f.Name())) && !isUnmarked
	})
}

// IsToolMade reports whether any of a file's rules says that a tool writes it.
func (c *Classes) IsToolMade(f *tree.File) bool {
	return slices.ContainsFunc(c.Hits[f], func(hit rule.Hit) bool { return hit.Rule.Kind.IsToolMade() })
}
