// Package setting reads what the keys of a changed file do: the permissions, secrets, sources, hosts and checks in it.
package setting

import (
	"slices"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/classify"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/reach"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// Reader reads the files of one change.
type Reader struct {
	Tree    *tree.Tree
	Classes *classify.Classes
	Reached reach.Reached
	Budget  *limit.Budget
	// pipelines are read together when the first is needed, since a job may move from one to another.
	pipelines map[*tree.File]pipelineEdit
	departed  map[departure]bool
}

// Acts are what each side of a file does. Where a plain difference would be too crude, they leave out what both sides do.
type Acts struct {
	Before, After []model.Act
	// IsUnknown means that the head may do more.
	IsUnknown bool
}

// gain records something that the head is known to add.
func (a *Acts) gain(kind model.EffectKind, subject, was string, line int) {
	// The identity keeps it from passing for what another file has lost.
	a.After = append(a.After, model.Act{Kind: kind, Subject: subject, Was: was, Line: line, Identity: "gained"})
}

// lose records a check that the head is known to lack.
func (a *Acts) lose(kind model.EffectKind, subject string, baseLine int) {
	a.Before = append(a.Before, model.Act{Kind: kind, Subject: subject, Line: baseLine, IsCheck: true, Identity: "lost"})
}

// Read returns what a file does under one rule. If its base can't be parsed, all that the head does is new.
func (r *Reader) Read(f *tree.File, hit rule.Hit) (acts Acts) {
	v := view.Of(f, hit)
	if catalogue.HookFiles.Include(v.Rule) {
		acts = r.readHookFile(f, v.Rule)
	}
	// What a lock file does is known from comparing it, which is costly.
	if v.Format() == syntax.None || v.Rule.Kind.IsToolMade() {
		return acts
	}
	before, after, err := r.parse(f, v)
	if err != nil {
		return Acts{IsUnknown: true}
	}
	acts.compare(readDocument(v, before, r.Budget), readDocument(v, after, r.Budget), r.Budget)
	acts.After = r.withoutArrivals(acts.After, v.Rule)
	if isPipeline(v.Rule) {
		acts.comparePipelines(r.pipelineOf(f), r.Budget)
	}
	// What wasn't compared to its end would pass for new or for gone.
	if r.Budget.Left() < 0 {
		return Acts{IsUnknown: true}
	}
	byLine := func(a, b model.Act) int { return a.Line - b.Line }
	slices.SortStableFunc(acts.Before, byLine)
	slices.SortStableFunc(acts.After, byLine)
	return acts
}

// parse returns nil for a side that doesn't exist, and for a base that can't be parsed.
func (r *Reader) parse(f *tree.File, v view.View) (before, after *syntax.Node, err error) {
	edit := r.Tree.EditOf(f)
	if after, err = r.parseSide(v, edit.After); err != nil {
		return nil, nil, err
	}
	if before, err = r.parseSide(v, edit.Before); err != nil {
		return nil, after, nil
	}
	return before, after, nil
}

func (r *Reader) parseSide(v view.View, c *tree.Content) (*syntax.Node, error) {
	root, err := v.Parse(c, r.Budget)
	if err == nil && root != nil && !r.charge(root) {
		return nil, limit.ErrExceeded
	}
	return root, err
}

// charge counts a document's text, of which YAML's aliases can make far more than the file has. It reports whether the
// document can be read: a key is looked at again for each value below it, and so must be short.
func (r *Reader) charge(n *syntax.Node) bool {
	const bytesPerStep = 8
	r.Budget.Spend(len(n.Text) / bytesPerStep)
	isCostly := len(n.Key) > longestName && len(n.Kids) > 0
	return !isCostly && r.Budget.Left() >= 0 && !slices.ContainsFunc(n.Kids, func(kid *syntax.Node) bool { return !r.charge(kid) })
}

func isPipeline(r *rule.Rule) bool {
	return r != nil && (catalogue.Workflows.Include(r) || catalogue.OtherPipelines.Include(r))
}
