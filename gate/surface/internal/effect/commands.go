package effect

import (
	"slices"
	"strings"
	"sync"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/ahead"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/conduct"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/reach"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// imageRules are those whose commands run in a container.
var imageRules = []model.RuleID{"dockerfile", "compose"}

// journal is what the commands of one side do, and the work that it took to find out.
type journal struct {
	*conduct.Journal
	steps int
}

// reading is one way in which a file is read. Without commands it has no journals.
type reading struct {
	reach.Target
	base, head func() journal
}

// startReading starts to read the commands of both sides in the background.
func (f *file) startReading(target reach.Target) reading {
	if f.After.IsUnreadable() || f.budget.Left() < 0 || !target.HasCommands(f.classes) {
		return reading{Target: target}
	}
	runsOnHost := func(finding model.Finding) bool { return !slices.Contains(imageRules, finding.Rule) }
	setting := conduct.Setting{
		Dir: target.Dir, FileDir: f.Dir(), IsInImage: !slices.ContainsFunc(f.findings, runsOnHost),
		Provides: f.programs.has,
	}
	start := func(side *tree.Content) func() journal {
		job := sync.OnceValue(func() (j journal) {
			j.Journal, j.steps = reach.Journal(target, side, f.classes, setting)
			return j
		})
		ahead.Start(&f.tree.Ahead, job)
		return job
	}
	return reading{target, start(f.Before), start(f.After)}
}

// commands returns what the commands on each side do.
func (f *file) commands(r reading) sides {
	if r.head == nil {
		return sides{}
	}
	base, head := r.base(), r.head()
	f.budget.Spend(base.steps + head.steps)
	before, after := withSafeSubjects(base.All()), withSafeSubjects(head.Telling())
	return sides{before: withBumpedPaths(before, after), after: after, isUnknown: head.MayDoMore(base.Journal)}
}

// withSafeSubjects hides each subject that may be a value. Its identity still tells it from the others.
func withSafeSubjects(acts []model.Act) []model.Act {
	for i, act := range acts {
		plain := strings.ReplaceAll(strings.TrimPrefix(act.Subject, "~"), " ", "-")
		if safe := view.SafeKey(plain); safe != plain {
			acts[i].Subject = safe
			if act.Kind != model.WritesOutside {
				acts[i].Identity += " " + act.Subject
			}
		}
	}
	return acts
}

// withBumpedPaths gives each write at the base the head's name for its path, where only a version in it differs.
func withBumpedPaths(before, after []model.Act) []model.Act {
	tiers := map[string]model.Tier{}
	for _, act := range before {
		if act.Kind == model.WritesOutside && act.Identity != "" {
			tiers[act.Identity] = max(tiers[act.Identity], act.Tier)
		}
	}
	for _, act := range after {
		if tier, isWritten := tiers[act.Identity]; isWritten && act.Kind == model.WritesOutside {
			act.Tier = tier
			before = append(before, act)
		}
	}
	return before
}
