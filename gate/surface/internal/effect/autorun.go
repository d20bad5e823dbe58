package effect

import (
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/reach"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// This file finds what a change adds to the things that run unasked: whole files here, and settings in autorun_keys.go.

// autoRuns returns what runs unasked on each side, whichever way the file is read.
func (f *file) autoRuns(ways []reach.Way) (found sides) {
	for _, hit := range f.classes.Hits[f.File] {
		ways = append(slices.Clip(ways), reach.Way{Target: reach.Target{File: f.File, Rule: hit.Rule, Dir: hit.Project}})
	}
	add := func(more sides) {
		found.before, found.after = append(found.before, more.before...), append(found.after, more.after...)
	}
	add(f.links())
	for _, way := range ways {
		if f.budget.Left() < 0 {
			break
		}
		if way.Rule == nil {
			add(f.awaitedScript(way))
			continue
		}
		v := view.View{Rule: way.Rule, Name: f.Name(), Project: way.Dir}
		add(f.choices(v, way))
		if way.Cause == nil && runsUnasked(way.Rule.Tier, way.Rule.Trigger) {
			add(f.program(v))
			add(f.markedLines(v))
		}
	}
	return found
}

// runsUnasked excludes the medium tier, whose files steer an agent or wait for a person's consent.
func runsUnasked(tier model.Tier, trigger model.Trigger) bool {
	return tier >= model.High && trigger.IsUnasked()
}

// existence returns the act of a file that runs by being there, if only one side has it. An edit is no such act.
func (f *file) existence(before, after bool) (found sides) {
	act := func(version tree.Version) []model.Act {
		return []model.Act{{Kind: model.NewAutoRun, Subject: view.SafeKey(path.Base(f.Path)), Identity: string(version.ID)}}
	}
	switch {
	case after && !before:
		found.after = act(f.Change.After)
	case before && !after:
		found.before = act(f.Change.Before)
	}
	return found
}

// hasSettings reports whether a file is read into keys that are settings. A Dockerfile's keys are a program.
func hasSettings(v view.View) bool {
	return v.Format() != syntax.None && v.Format() != syntax.Dockerfile
}

// program finds a file that a tool runs as a whole.
func (f *file) program(v view.View) sides {
	isProse := v.Rule.Text.Lang == code.Markdown
	isProgram := v.Rule.Kind == rule.Vendored || !hasSettings(v) && !isProse && v.Mode() != rule.ByMarks
	if !isProgram || v.IsInert() || catalogue.NoPrograms.Match(v.Name) {
		return sides{}
	}
	before, after := f.Change.Before, f.Change.After
	// Git skips a hook that isn't executable.
	isHook := v.Rule.Category == catalogue.GitHooks
	isSwitchedOn := isHook && before.Mode == tree.Regular && after.Mode == tree.Executable
	return f.existence(before.IsFile() && !isSwitchedOn, after.IsFile())
}

// awaitedScript finds a new script that an unchanged file already runs if it is there, as a loop over a folder does.
func (f *file) awaitedScript(way reach.Way) sides {
	by := way.Cause
	isAwaited := by != nil && by.Guess == nil && way.Via.File.Change == nil && !by.IsInSource()
	if !isAwaited || !runsUnasked(by.Tier, by.Trigger) || way.Lang == code.Markdown || catalogue.NoPrograms.Match(f.Name()) {
		return sides{}
	}
	return f.existence(f.Change.Before.IsFile(), f.Change.After.IsFile())
}

// links finds a symbolic link or a submodule that now stands for something that runs unasked. What it leads to may be old.
func (f *file) links() sides {
	isLink := f.Change.After.Mode == tree.Symlink || f.Change.After.Mode == tree.Submodule
	standsForProgram := func(finding model.Finding) bool {
		return finding.Rule != catalogue.Submodule && runsUnasked(finding.Tier, finding.Trigger)
	}
	isBump := f.Change.Before.Mode == tree.Submodule && f.Change.After.Mode == tree.Submodule
	return f.existence(false, isLink && !isBump && slices.ContainsFunc(f.findings, standsForProgram))
}

// markedLines finds the lines that a tool runs in a file that is otherwise data.
func (f *file) markedLines(v view.View) sides {
	actsOf := func(c *tree.Content) (acts []model.Act) {
		if isEdit := f.Before != nil && f.After != nil; isEdit && v.Mode() == rule.ByText {
			acts = hooksIn(c, v.Rule.Hooks)
		}
		for _, mark := range v.Rule.Marks {
			mark.Lines(c.Text(), func(number int, line string) {
				acts = append(acts, model.Act{Kind: model.NewAutoRun, Subject: mark.Name, Identity: line, Line: number})
			})
		}
		return acts
	}
	if v.Rule.Text.Lang == code.Markdown {
		return sides{}
	}
	return sides{before: actsOf(f.Before), after: actsOf(f.After)}
}

// hooksIn finds the lines of a program that declare a hook.
func hooksIn(c *tree.Content, hooks []rule.Mark) (acts []model.Act) {
	for _, hook := range hooks {
		hook.Lines(c.Text(), func(number int, line string) {
			before, declared, _ := strings.Cut(line, hook.Text)
			if isComment := strings.HasPrefix(strings.TrimSpace(before), "#"); !isComment {
				identity := strings.Join(strings.Fields(declared), " ")
				acts = append(acts, model.Act{Kind: model.NewAutoRun, Subject: hook.Name, Identity: identity, Line: number})
			}
		})
	}
	return acts
}
