// Package reach is the second stage: from each file that runs by itself, it follows references to all that the file runs.
package reach

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/classify"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

// Reached is what the sensitive files run.
type Reached struct {
	// Runs holds every file that is run.
	Runs map[*tree.File]bool
	// Ways says how each changed file is run. Each rule gives its most urgent way in each language, and of those the shortest.
	Ways map[*tree.File][]Way
	// Wired holds the keys of changed files that newly name a script, where a change to the key wouldn't count by itself.
	Wired map[*tree.File][]Wire
	// Broken is the most urgent chain that couldn't be followed to its end, if there is one.
	Broken *BrokenChain
	// Callers is nil unless it was asked for.
	Callers *Callers
}

// Wire is a key that names a script.
type Wire struct {
	Cause  *Cause
	Line   int
	Script *tree.File
}

// Way is one way in which a file runs.
type Way struct {
	Target
	// Cause is nil for a file that runs automatically, under its own path or under that of the symbolic links in Via.
	Cause *Cause
	Via   *Chain
}

// Target is a file, and how it is read.
type Target struct {
	File *tree.File
	// Rule is what the file is read under, or nil if it is run as a script in Lang.
	Rule *rule.Rule
	Lang code.Lang
	// Task is the only task that runs, unless it is empty.
	Task string
	// Dir is the working directory.
	Dir string
}

// RunsTask reports whether the part of the file that belongs to a task runs. Other parts have the task "".
func (t Target) RunsTask(task string) bool {
	switch {
	case t.Task == "":
		return true
	case task == "":
		return t.Rule.Kind.CountsAnyChange()
	case strings.Contains(task, "%") && pattern.Wild(strings.ReplaceAll(task, "%", "*"), t.Task): // a pattern rule of Make
		return true
	}
	return pattern.Wild(t.Task, task) || task == "pre"+t.Task || task == "post"+t.Task
}

// BrokenChain ends at a file whose references couldn't all be followed.
type BrokenChain struct {
	Cause *Cause
	Via   *Chain
	Why   string
}

// Search follows the references in a tree.
type Search struct{ walk *walk }

// NewSearch asks for each file that runs by itself, and has it parsed as soon as it arrives.
func NewSearch(t *tree.Tree, classes *classify.Classes, withCallers bool) Search {
	w := newWalk(t, classes)
	if withCallers {
		w.Callers = newCallers()
	}
	for _, start := range classes.Starts {
		classes.Want(start)
		w.readings.readAhead(Target{File: start.File, Rule: start.Hit.Rule})
	}
	return Search{w}
}

// Follow finds all that the files run. The classes must have been confirmed.
func (s Search) Follow(ctx context.Context) (Reached, error) {
	w := s.walk
	w.interruption = ctx.Err
	w.stems = w.findStems()
	for _, start := range w.classes.Starts {
		w.start(start.File, start.Hit, nil)
	}
	w.followSymlinks()
	for isBusy := true; isBusy; isBusy = w.tieLooseEnds() {
		if err := w.run(ctx); err != nil {
			return Reached{}, err
		}
	}
	if err := ctx.Err(); err != nil { // references may have been skipped
		return Reached{}, err
	}
	for f, ways := range w.Ways {
		w.Ways[f] = mostUrgent(ways)
	}
	return w.Reached, nil
}

func mostUrgent(ways []Way) []Way {
	var direct, caused []Way
	for _, way := range ways {
		if way.Cause == nil {
			direct = append(direct, way)
		} else {
			caused = append(caused, way)
		}
	}
	slices.SortStableFunc(caused, func(a, b Way) int { return cmp.Or(b.Cause.rank()-a.Cause.rank(), a.Via.length-b.Via.length) })
	seen := map[wayKey]bool{}
	return slices.DeleteFunc(append(direct, caused...), func(way Way) bool {
		key := wayKey{Target: Target{Rule: way.Rule, Lang: way.Lang, Task: way.Task}}
		if way.Cause != nil {
			key.root = way.Cause.Rule
		}
		isRepeat := seen[key]
		seen[key] = true
		return isRepeat
	})
}
