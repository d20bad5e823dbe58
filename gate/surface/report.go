package surface

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/judge"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rules"
)

func (a *analysis) add(f *file, found judge.Finding, via *hop) {
	a.findings[f] = append(a.findings[f], Finding{
		Rule: RuleID(found.Rule), Tier: Tier(found.Tier.String()), Trigger: Trigger(found.Trigger),
		Line: found.Line, Detail: found.Detail, Via: via.paths(f),
	})
}

// judgeFile gathers the findings of a changed file.
func (a *analysis) judgeFile(f *file) {
	if b := a.broken; b != nil && (!a.inventory || b.via.file == f) {
		found := judge.Raise(rules.LimitReached, 0, b.via.file.path+" "+b.why+", so it may run any file")
		found.Tier, found.Trigger = b.cause.Tier, b.cause.Trigger
		a.add(f, found, b.via)
	}
	if a.links[f.key] != nil {
		a.judgeLink(f)
	}
	if f.hits == nil && a.reached[f] == nil {
		return
	}
	compared := map[*rules.Rule][]judge.Finding{}
	compare := func(hit rules.Hit) []judge.Finding {
		if _, ok := compared[hit.Rule]; !ok {
			compared[hit.Rule] = a.compare(f, subject(f, hit))
		}
		return compared[hit.Rule]
	}
	for _, hit := range f.hits {
		for _, found := range compare(hit) {
			a.add(f, found, nil)
		}
	}
	// Each rule gives its most urgent way of running the file, and of those the shortest.
	visits := slices.Clone(a.reached[f])
	slices.SortStableFunc(visits, func(v, w visit) int {
		if v.cause == nil || w.cause == nil {
			return cmp.Compare(v.tier(), w.tier())
		}
		return cmp.Or(cmp.Compare(w.cause.Tier, v.cause.Tier), cmp.Compare(v.via.depth, w.via.depth))
	})
	told := map[visitKey]bool{}
	for _, v := range visits {
		key := visitKey{target: target{rule: v.rule, task: v.task}}
		if v.cause != nil {
			key.root = v.cause.rule
		}
		if told[key] {
			continue
		}
		if told[key] = true; v.rule == nil {
			a.addScript(f, v)
		} else {
			a.addIndirect(f, v, compare(rules.Hit{Rule: v.rule, Project: v.dir}))
		}
	}
	a.judgeText(f)
}

// tier sorts the visits that have no cause first.
func (v visit) tier() rules.Tier {
	if v.cause == nil {
		return rules.Quiet
	}
	return v.cause.Tier
}

func (a *analysis) edit(f *file) judge.Edit {
	return judge.Edit{Before: a.blobs.of(f.change.Before), After: a.blobs.of(f.change.After), Inventory: a.inventory}
}

// compare applies one rule to a changed file.
func (a *analysis) compare(f *file, s judge.Subject) []judge.Finding {
	before, after := f.change.Before, f.change.After
	whole := []judge.Finding{{Rule: s.Rule.ID, Tier: s.Rule.Tier, Trigger: s.Rule.Trigger, Detail: a.event(f)}}
	if detail, listed := a.details[s.Rule]; listed {
		whole[0].Detail = cmp.Or(detail, whole[0].Detail)
		return whole
	}
	switch {
	case byPathAlone(s), after.Mode != Absent && !regular(after):
		return whole
	case before.Mode != Absent && !regular(before):
		return append(whole, s.Compare(a.edit(f))...)
	case before.ID == after.ID && before.Mode != Absent && after.Mode != Absent:
		if s.Whole() && before.Mode != after.Mode {
			return whole
		}
		return nil
	case s.MarksOnly() && a.blobs.of(after) == nil:
		return nil
	case !a.affords(f):
		whole[0].Detail += ", in a change too large to compare"
		return whole
	}
	s.Parsed = &a.compared
	found := s.Compare(a.edit(f))
	if found == nil && (s.Whole() && before.Mode != after.Mode || (before.Mode == Absent || after.Mode == Absent) && a.displaces(f, s.Rule)) {
		return whole
	}
	return found
}

// affords counts a search of both sides of a file, and reports whether the change has room for it.
func (a *analysis) affords(f *file) bool {
	if a.compared > limit.Compared {
		return false
	}
	e := a.edit(f)
	a.compared += (e.Before.Size() + e.After.Size()) / judge.BytesPerValue
	return true
}

// displaces reports whether a tool reads a file in place of another one beside it or above it.
func (a *analysis) displaces(f *file, rule *rules.Rule) bool {
	for _, name := range rule.Displaces.Expand() {
		for dir := f.key; dir != ""; {
			dir = parent(dir)
			if slices.ContainsFunc(a.files.at(path.Join(dir, name)), func(other *file) bool { return other != f && afterMerge(other) }) {
				return true
			}
		}
	}
	return false
}

// event says what happened to a file as a whole.
func (a *analysis) event(f *file) string {
	before, after := f.change.Before, f.change.After
	what := "file"
	switch cmp.Or(after.Mode, before.Mode) {
	case Symlink:
		what = "symbolic link"
	case Submodule:
		what = "submodule"
	}
	switch {
	case a.inventory && what == "file":
		return "whole file"
	case a.inventory:
		return what
	case before.Mode == Absent:
		return what + " added"
	case after.Mode == Absent:
		return what + " deleted"
	case before.Mode != after.Mode && (!regular(before) || !regular(after)):
		return "replaced by a " + what
	case before.ID == after.ID && after.Mode == Executable:
		return "made executable"
	case before.ID == after.ID:
		return "no longer executable"
	}
	return what + " changed"
}

// judgeLink looks at a symbolic link or a submodule that stands where a sensitive directory could.
func (a *analysis) judgeLink(f *file) {
	modes := []Mode{f.change.Before.Mode, f.change.After.Mode}
	if slices.Contains(modes, Submodule) {
		a.add(f, judge.Raise(rules.Submodule, 0, a.event(f)), nil)
	} else if !slices.Contains(modes, Symlink) {
		return
	}
	above := a.above(f.key)
	if above == nil {
		return
	}
	tier := slices.MaxFunc(above, func(r, s *rules.Rule) int { return cmp.Compare(r.Tier, s.Tier) }).Tier
	for _, rule := range above {
		if rule.Tier == tier {
			a.add(f, judge.Finding{Rule: rule.ID, Tier: rule.Tier, Trigger: rule.Trigger, Detail: a.event(f) + " above a sensitive path"}, nil)
		}
	}
}

func (v visit) runBy() string {
	top := v.via
	for top.up != nil {
		top = top.up
	}
	if v.lang == code.Markdown {
		return "imported by " + cmp.Or(v.cause.Key, top.file.path)
	}
	return "run by " + cmp.Or(v.cause.Key, top.file.path)
}

// addScript reports a file that is run as a whole.
func (a *analysis) addScript(f *file, v visit) {
	by := v.cause
	detail := v.runBy()
	if by.Key == "" && v.lang == code.Opaque && a.links[f.key] != nil {
		detail = a.event(f) + " on the way to a file that runs"
	}
	// The same rule's own finding on the file says it already.
	if !slices.ContainsFunc(a.findings[f], func(old Finding) bool { return old.Rule == RuleID(by.rule.ID) && old.Tier.Rank() >= int(by.Tier) }) {
		a.add(f, judge.Finding{Rule: by.rule.ID, Tier: by.Tier, Trigger: by.Trigger, Detail: detail}, v.via)
	}
}

// addIndirect reports the changes to a file that another one reads under a rule, or shows through a link.
func (a *analysis) addIndirect(f *file, v visit, changes []judge.Finding) {
	own := hasRule(f.hits, v.rule)
	for _, found := range changes {
		tier := found.Tier
		switch {
		case v.cause == nil, tier == rules.Alarm && !own:
			a.add(f, found, v.via)
			continue
		case v.task != "" && !runsTask(v.rule, v.task, found.Task):
			continue
		case v.task != "" || tier > rules.Medium:
			tier = v.cause.Tier
		}
		if !own || tier > found.Tier {
			found.Rule, found.Tier, found.Trigger = v.cause.rule.ID, tier, v.cause.Trigger
			found.Detail += ", " + v.runBy()
			a.add(f, found, v.via)
		}
	}
}

// judgeText raises the alarms that any sensitive file's text can: hidden text and an agent's flags.
func (a *analysis) judgeText(f *file) {
	var subjects []judge.Subject
	inCI, elsewhere := false, false
	note := func(rule, top *rules.Rule) {
		s := judge.Subject{Rule: rule, Name: f.name(), Project: f.dir(), Parsed: &a.compared}
		if rule != nil && (rule.Generated || s.MarksOnly()) {
			return
		}
		ci := top.InCI || top.Trigger == rules.CI
		inCI, elsewhere = inCI || ci, elsewhere || !ci && RuleID(top.ID) != RulePolicyPath
		if !slices.Contains(subjects, s) {
			subjects = append(subjects, s)
		}
	}
	for _, hit := range f.hits {
		note(hit.Rule, hit.Rule)
	}
	for _, v := range a.reached[f] {
		if v.cause == nil {
			note(v.rule, v.rule)
		} else if !generated(f) {
			note(v.rule, v.cause.rule)
		}
	}
	for _, s := range subjects {
		if !a.affords(f) {
			a.add(f, judge.Raise(rules.LimitReached, 0, "the change is too large to search for disguises"), nil)
			return
		}
		for _, found := range slices.Concat(s.Hidden(a.edit(f)), s.Flags(a.edit(f))) {
			if inCI && !elsewhere && found.Rule != rules.HiddenText {
				found = judge.Raise(rules.UnattendedAgent, found.Line, found.Detail)
			}
			a.add(f, found, nil)
		}
	}
}

// rank sorts findings, drops repeats and keeps the most urgent. Each rule keeps one, since an exception may name it.
func rank(findings []Finding) []Finding {
	slices.SortStableFunc(findings, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(b.Tier.Rank(), a.Tier.Rank()), cmp.Compare(len(a.Via), len(b.Via)), cmp.Compare(a.Line, b.Line))
	})
	var kept []Finding
	for _, f := range findings {
		seen := slices.ContainsFunc(kept, func(k Finding) bool { return k.Rule == f.Rule })
		repeated := seen && slices.ContainsFunc(kept, func(k Finding) bool {
			return k.Rule == f.Rule && k.Line == f.Line && strings.EqualFold(k.Detail, f.Detail)
		})
		if !seen || !repeated && len(kept) < limit.Findings {
			kept = append(kept, f)
		}
	}
	return kept
}
