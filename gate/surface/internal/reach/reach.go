// Package reach is the second stage: from each file that runs by itself, it follows references to all that the file runs.
package reach

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/classify"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

// Reached is what the sensitive files run.
type Reached struct {
	// Runs holds every file that is run.
	Runs map[*tree.File]bool
	// Ways says how each changed file is run. Each rule gives its most urgent way, and of those the shortest.
	Ways map[*tree.File][]Way
	// Broken is the most urgent chain that couldn't be followed to its end, if there is one.
	Broken *BrokenChain
}

// Way is one way in which a file runs.
type Way struct {
	Target
	// Cause is nil for a file that runs by itself, under its own path or under that of the symbolic links in Via.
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

// Cause is the part of a sensitive file at the top of a chain.
type Cause struct {
	Rule *rule.Rule
	Origin
}

// causeOf returns a rule's file as a whole. What an alarm's file runs is no alarm itself.
func causeOf(r *rule.Rule) *Cause {
	return &Cause{r, Origin{Tier: min(r.Tier, model.Critical), Trigger: r.Trigger}}
}

// BrokenChain ends at a file whose references couldn't all be followed.
type BrokenChain struct {
	Cause *Cause
	Via   *Chain
	Why   string
}

// Chain is the files from a trigger down to File. The nil Chain is empty.
type Chain struct {
	File   *tree.File
	up     *Chain
	length int
}

func (c *Chain) then(f *tree.File) *Chain {
	switch {
	case c == nil:
		return &Chain{File: f, length: 1}
	case c.File == f:
		return c
	}
	return &Chain{File: f, up: c, length: c.length + 1}
}

func (c *Chain) has(f *tree.File) bool { return c != nil && (c.File == f || c.up.has(f)) }

// Top returns the file that the chain starts at.
func (c *Chain) Top() *tree.File {
	for c.up != nil {
		c = c.up
	}
	return c.File
}

// PathsTo returns the chain from the trigger down, without the file that it leads to.
func (c *Chain) PathsTo(end *tree.File) []string {
	var paths []string
	for ; c != nil; c = c.up {
		if c.File != end {
			paths = append(paths, c.File.Path)
		}
	}
	slices.Reverse(paths)
	return paths
}

// Follow finds all that the files of a tree run.
func Follow(ctx context.Context, t *tree.Tree, classes *classify.Classes) (Reached, error) {
	w := &walk{
		Reached: Reached{Runs: map[*tree.File]bool{}, Ways: map[*tree.File][]Way{}},
		tree:    t, classes: classes, budget: limit.NewBudget(limit.Work), best: map[wayKey]model.Tier{},
	}
	w.readings = readings{blobs: t.Blobs, listed: classes.Listed, budget: w.budget, byKey: map[readingKey]*pendingReading{}}
	for _, start := range classes.Starts {
		w.start(start.File, start.Hit, nil)
	}
	w.followSymlinks()
	if err := w.run(ctx); err != nil {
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
	slices.SortStableFunc(caused, func(a, b Way) int { return cmp.Or(cmp.Compare(b.Cause.Tier, a.Cause.Tier), a.Via.length-b.Via.length) })
	seen := map[wayKey]bool{}
	return slices.DeleteFunc(append(direct, caused...), func(way Way) bool {
		key := wayKey{Target: Target{Rule: way.Rule, Task: way.Task}}
		if way.Cause != nil {
			key.root = way.Cause.Rule
		}
		isRepeat := seen[key]
		seen[key] = true
		return isRepeat
	})
}
