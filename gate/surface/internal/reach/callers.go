package reach

import (
	"maps"
	"slices"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

// Callers holds every reference that the search met, where Ways keeps one chain for each rule. The nil Callers records nothing.
type Callers struct {
	of     map[part]map[part]bool
	starts map[part]bool
	parts  map[*tree.File][]part
	budget *limit.Budget
}

// part is one task of a file, or all of it. Tasks are kept apart, or whatever runs one would seem to run them all.
type part struct {
	file *tree.File
	task string
}

func newCallers() *Callers {
	return &Callers{
		of: map[part]map[part]bool{}, starts: map[part]bool{}, parts: map[*tree.File][]part{}, budget: limit.NewBudget(limit.Callers),
	}
}

// takesMore reports whether references are still recorded. Past its limit, every file's routes are unknown.
func (c *Callers) takesMore() bool { return c != nil && c.budget.Left() >= 0 }

// note records that a chain leads to a target.
func (c *Callers) note(via *Chain, t Target) {
	if !c.takesMore() {
		return
	}
	called := part{t.File, t.Task}
	for ; via != nil; via = via.up {
		caller := part{via.File, via.task}
		c.add(caller, called)
		called = caller
	}
	c.starts[called] = true
}

// noteTask records that what runs a task may run what its file runs by itself.
func (c *Callers) noteTask(t Target) {
	if c.takesMore() {
		c.add(part{t.File, t.Task}, part{file: t.File})
	}
}

func (c *Callers) add(caller, called part) {
	c.budget.Spend(1)
	if c.of[called] == nil {
		c.of[called] = map[part]bool{}
		c.parts[called.file] = append(c.parts[called.file], called)
	}
	c.of[called][caller] = true
}

// Routes returns all the ways to a file, or nil if there are none.
func (c *Callers) Routes(f *tree.File) *model.Routes {
	if c == nil {
		return nil
	}
	if !c.takesMore() {
		return &model.Routes{IsUnknown: true}
	}
	starts, runs := map[string]bool{}, map[string]map[string]bool{}
	seen, references := map[part]bool{}, 0
	for queue := slices.Clone(c.parts[f]); len(queue) > 0; queue = queue[1:] {
		called := queue[0]
		if seen[called] {
			continue
		}
		seen[called] = true
		if c.starts[called] && called.file != f {
			starts[called.file.Path] = true
		}
		references += len(c.of[called])
		if references > limit.Routes {
			break
		}
		for caller := range c.of[called] {
			queue = append(queue, caller)
			if caller.file == called.file || caller.file == f {
				continue
			}
			if runs[caller.file.Path] == nil {
				runs[caller.file.Path] = map[string]bool{}
			}
			runs[caller.file.Path][called.file.Path] = true
		}
	}
	c.budget.Spend(min(references, limit.Routes))
	if references > limit.Routes {
		return &model.Routes{IsUnknown: true}
	}
	if len(runs) == 0 {
		return nil
	}
	routes := &model.Routes{Starts: slices.Sorted(maps.Keys(starts)), Runs: map[string][]string{}}
	for caller, called := range runs {
		routes.Runs[caller] = slices.Sorted(maps.Keys(called))
	}
	return routes
}
