package effect

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/conduct"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/reach"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// imageRules are those whose commands run in a container.
var imageRules = []model.RuleID{"dockerfile", "compose"}

// commands returns what the commands on each side do.
func (f *file) commands(target reach.Target) sides {
	if !target.HasCommands(f.classes) {
		return sides{}
	}
	runsOnHost := func(finding model.Finding) bool { return !slices.Contains(imageRules, finding.Rule) }
	setting := conduct.Setting{
		Dir: target.Dir, FileDir: f.Dir(), IsInImage: !slices.ContainsFunc(f.findings, runsOnHost),
		Provides: f.projectProvides,
	}
	base := reach.Journal(target, f.Before, f.classes, setting, f.budget)
	head := reach.Journal(target, f.After, f.classes, setting, f.budget)
	before, after := withSafeSubjects(base.All()), withSafeSubjects(head.Telling())
	return sides{before: withBumpedPaths(before, after), after: after, isUnknown: head.MayDoMore(base)}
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
