package surface

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/judge"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rules"
)

// walk is the breadth-first search from every sensitive file to all that it runs.
type walk struct {
	queue []visit
	// best is the highest tier at which each visit has been made.
	best     map[visitKey]rules.Tier
	readings map[readingKey]*reading
	// runners are the files that hold tasks, by rule.
	runners map[*rules.Rule]files
	// runs holds every file that is run, and reached the ways in which each changed one is.
	runs    map[*file]bool
	reached map[*file][]visit
	// broken is the most urgent chain that couldn't be followed to its end, if there is one.
	broken *brokenChain
	steps  int
}

// visit is one way in which a file runs.
type visit struct {
	target
	// cause is nil for a file that runs by itself, under its own path or under that of the links in via.
	cause *cause
	via   *hop
}

type target struct {
	file *file
	// rule is what the file is read under, or nil if it is run as a script in lang.
	rule *rules.Rule
	lang code.Lang
	// task is the only task that runs, unless it is empty.
	task string
	dir  string
}

// cause is the part of a sensitive file at the top of a chain.
type cause struct {
	rule *rules.Rule
	judge.Origin
}

// hop is a file in a chain, which is linked from the end back to the trigger.
type hop struct {
	file  *file
	up    *hop
	depth int
}

type visitKey struct {
	target
	root *rules.Rule
	app  bool
}

type brokenChain struct {
	cause *cause
	via   *hop
	why   string
}

func newWalk() walk {
	return walk{
		best: map[visitKey]rules.Tier{}, readings: map[readingKey]*reading{},
		runners: map[*rules.Rule]files{}, runs: map[*file]bool{}, reached: map[*file][]visit{},
	}
}

func (h *hop) then(f *file) *hop {
	switch {
	case h == nil:
		return &hop{file: f, depth: 1}
	case h.file == f:
		return h
	}
	return &hop{file: f, up: h, depth: h.depth + 1}
}

// paths returns the chain from the trigger down, without the file at its end.
func (h *hop) paths(without *file) []string {
	paths := []string{}
	for ; h != nil; h = h.up {
		if h.file != without {
			paths = append(paths, h.file.path)
		}
	}
	slices.Reverse(paths)
	return paths
}

// start queues a file that runs by itself.
func (a *analysis) start(f *file, hit rules.Hit, via *hop) {
	s := subject(f, hit)
	if !s.Follows() {
		return
	}
	var filter *rules.Rule
	if s.MarksOnly() {
		filter = hit.Rule
	}
	for _, v := range f.versions(Regular, Executable) {
		a.blobs.want(v.ID, filter)
	}
	for _, dir := range workdirs(hit.Rule, hit.Project) {
		a.queue = append(a.queue, visit{target: target{file: f, rule: hit.Rule, dir: dir}, via: via})
	}
}

func workdirs(rule *rules.Rule, project string) []string {
	if rule.AtRoot && project != "" {
		return []string{project, ""}
	}
	return []string{project}
}

// followReferences reads one batch of files for each level of the search.
func (a *analysis) followReferences(ctx context.Context) error {
	for len(a.queue) > 0 {
		a.readAhead(a.queue)
		var waiting []visit
		for i := 0; i < len(a.queue); i++ {
			if err := ctx.Err(); err != nil {
				return err
			}
			if v := a.queue[i]; a.ready(v) {
				a.expand(v)
			} else {
				waiting = append(waiting, v)
			}
		}
		if err := a.blobs.flush(ctx); err != nil {
			return err
		}
		a.queue = waiting
	}
	return nil
}

func (a *analysis) ready(v visit) bool {
	if v.cause == nil && v.via == nil {
		return true // The first batch held it, unless it has no marked line.
	}
	ready := true
	for _, version := range v.file.versions(Regular, Executable) {
		ready = a.blobs.want(version.ID, nil) && ready
	}
	return ready
}

// expand queues what a visit runs.
func (a *analysis) expand(v visit) {
	via := v.via.then(v.file)
	top := v.cause
	if top == nil {
		top = &cause{v.rule, judge.Origin{Tier: min(v.rule.Tier, rules.Critical), Trigger: v.rule.Trigger}}
	}
	// What a file runs at its own tier is already followed from the file itself.
	own := v.cause != nil && a.runsByItself(v.target)
	for _, version := range v.file.versions(Regular, Executable) {
		if !a.spend(1, top, via) {
			return
		}
		result := a.read(v, version.ID)
		if errors.Is(result.Err, judge.ErrUnreadable) {
			a.giveUp(top, via, "can't be read")
		} else if result.Err != nil {
			a.giveUp(top, via, "is too large or too deeply nested to follow")
		}
		a.steps += len(result.Links) / 4
		for _, link := range result.Links {
			by := v.cause
			switch {
			case by == nil:
				by = &cause{v.rule, *link.Origin}
				by.Tier = min(by.Tier, rules.Critical)
			case own && link.Tier >= by.Tier, v.task != "" && !runsTask(v.rule, v.task, link.Origin.Task):
				continue
			}
			if (link.Origin.App || link.Ref.App) && !by.App {
				by = &cause{by.rule, by.Origin}
				by.App = true
			}
			a.resolve(v.target, link.Ref, by, via)
		}
	}
}

func (a *analysis) runsByItself(t target) bool {
	return slices.Contains(t.file.hits, rules.Hit{Rule: t.rule, Project: t.dir})
}

// runsTask reports whether asking for one task runs the part of a file that belongs to another, or to none.
func runsTask(rule *rules.Rule, asked, task string) bool {
	if task == "" {
		return rule.Whole
	}
	return pattern.Wild(asked, task) || task == "pre"+asked || task == "post"+asked ||
		strings.Contains(task, "%") && pattern.Wild(strings.ReplaceAll(task, "%", "*"), asked)
}

// reach records that a chain runs a file, and queues the file unless that adds nothing.
func (a *analysis) reach(t target, by *cause, via *hop) {
	if t.rule != nil && t.rule.Keys == nil && by.Tier <= t.rule.Tier && a.runsByItself(t) || !a.first(t, by) || !a.spend(visitCost, by, via) {
		return
	}
	v := visit{t, by, via}
	if a.runs[t.file] = true; t.file.change != nil {
		a.reached[t.file] = append(a.reached[t.file], v)
	}
	switch {
	case t.rule == nil && (t.lang == code.Opaque || generated(t.file)):
	case t.rule != nil && !(judge.Subject{Rule: t.rule, Name: t.file.name()}).Follows():
	case via.depth >= limit.Chain:
		a.giveUp(by, via, "is at the end of too long a chain")
	default:
		a.queue = append(a.queue, v)
	}
}

// first reports whether no chain from the same rule has reached the target at this tier or higher.
// Each rule is kept apart, so that an exception for one doesn't hide the others.
func (a *analysis) first(t target, by *cause) bool {
	key := visitKey{t, by.rule, by.App}
	if a.best[key] >= by.Tier {
		return false
	}
	a.best[key] = by.Tier
	return true
}

func generated(f *file) bool {
	return slices.ContainsFunc(f.hits, func(h rules.Hit) bool { return h.Rule.Generated })
}

// visitCost is the work of looking a reference up or of visiting a file, in words of shell read.
const visitCost = 10

// spend counts work, and reports whether more may be done.
func (a *analysis) spend(steps int, by *cause, via *hop) bool {
	if a.steps += steps; a.steps > limit.Work {
		a.giveUp(by, via, "leads to too many files to follow")
	}
	return a.steps <= limit.Work
}

func (a *analysis) giveUp(by *cause, via *hop, why string) {
	if a.broken == nil || by.Tier > a.broken.cause.Tier {
		a.broken = &brokenChain{by, via, why}
	}
}
