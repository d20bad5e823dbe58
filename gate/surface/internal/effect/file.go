package effect

import (
	"cmp"
	"slices"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/classify"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/reach"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/setting"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

// file is a changed file that has findings, and what each of its sides does.
type file struct {
	*tree.File
	tree.Edit
	tree    *tree.Tree
	classes *classify.Classes
	budget  *limit.Budget
	keys    *setting.Reader
	// findings are the most urgent first.
	findings []model.Finding
	acts     sides
	// remoteness says how far from the root the file is run.
	remoteness int
	programs   programs
	readings   []reading
}

// sides are the acts of the base's version and of the head's.
type sides struct {
	before, after []model.Act
	// isUnknown means that the head may do more.
	isUnknown bool
}

// start finds the ways in which the file is read.
func (f *file) start(ways []reach.Way) {
	targets := f.targets(ways)
	f.remoteness = remotenessOf(targets)
	for _, target := range targets {
		f.readings = append(f.readings, f.startReading(target))
	}
}

// read gathers the acts, for each of those ways.
func (f *file) read(ways []reach.Way) {
	f.take(f.autoRuns(ways))
	if f.After.IsUnreadable() || f.budget.Left() < 0 {
		f.acts.isUnknown = true // also for a deleted file, which may have been a check
		return
	}
	for _, r := range f.readings {
		f.take(f.commands(r))
		if r.Rule != nil {
			f.take(f.settings(r.Target))
		}
	}
	f.readings = nil // the journals take far more memory than their acts
}

// targets returns each rule that the file is read under, and each language that it is run as, once.
func (f *file) targets(ways []reach.Way) (targets []reach.Target) {
	add := func(target reach.Target) {
		isSame := func(old reach.Target) bool { return old.Rule == target.Rule && old.Lang == target.Lang }
		if !slices.ContainsFunc(targets, isSame) {
			targets = append(targets, target)
		}
	}
	for _, hit := range f.classes.Hits[f.File] {
		add(reach.Target{File: f.File, Rule: hit.Rule, Dir: hit.Project})
	}
	for _, way := range ways {
		add(way.Target)
	}
	return targets
}

// take adds some acts. One without a tier gets that of the file's most urgent finding.
func (f *file) take(found sides) {
	withTier := func(acts, more []model.Act) []model.Act {
		for _, act := range more {
			act.Tier = cmp.Or(act.Tier, f.findings[0].Tier)
			acts = append(acts, act)
		}
		return acts
	}
	f.acts.before = withTier(f.acts.before, found.before)
	f.acts.after = withTier(f.acts.after, found.after)
	f.acts.isUnknown = f.acts.isUnknown || found.isUnknown
}
