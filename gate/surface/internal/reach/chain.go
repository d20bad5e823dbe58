package reach

import (
	"slices"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

// Cause is the part of a sensitive file at the top of a chain, and what the chain has passed through.
type Cause struct {
	Rule *rule.Rule
	Origin
	// Guess is the last hop that only names the next file, or nil if each is known to run it.
	Guess *Chain
	// sourceHops counts the imports that led into the application's source.
	sourceHops int
	// toolRoot, if set, is a package in which every file is tooling.
	toolRoot string
}

// causeOf returns a rule's file as a whole. What an alarm's file runs is no alarm itself.
func causeOf(r *rule.Rule) *Cause {
	return &Cause{Rule: r, Origin: Origin{Tier: min(r.Tier, model.Critical), Trigger: r.Trigger}}
}

// rank orders causes by tier, and then puts certainty above a guess.
func (c *Cause) rank() int {
	if c.Guess != nil {
		return 2*int(c.Tier) - 1
	}
	return 2 * int(c.Tier)
}

// isUnasked reports whether the chain starts at a hook, an install script or a setting, and not in CI or a task.
func (c *Cause) isUnasked() bool {
	unasked := []model.Trigger{model.Install, model.GitOperation, model.Checkout, model.AgentStart, model.AgentSession}
	return !c.isUncounted && (c.Tier >= model.Critical || slices.Contains(unasked, c.Trigger))
}

// IsInSource reports whether the chain has been followed into the application's source.
func (c *Cause) IsInSource() bool { return c.sourceHops > 0 }

// with returns an edited copy.
func (c *Cause) with(edit func(*Cause)) *Cause {
	copied := *c
	edit(&copied)
	return &copied
}

// guessedAt returns the cause beyond a hop that only names the next file.
func (c *Cause) guessedAt(via *Chain) *Cause {
	return c.with(func(c *Cause) { c.Guess = via })
}

// Chain is the files from a trigger down to File. The nil Chain is empty.
type Chain struct {
	File *tree.File
	// line is where the head's version of File leads on, or 0.
	line int
	// task is the only part of File that runs, unless it is empty.
	task   string
	up     *Chain
	length int
}

func (c *Chain) then(f *tree.File, line int) *Chain {
	switch {
	case c == nil:
		return &Chain{File: f, line: line, length: 1}
	case c.File == f:
		return c.up.then(f, line)
	}
	return &Chain{File: f, line: line, up: c, length: c.length + 1}
}

func (c *Chain) has(f *tree.File) bool { return c != nil && (c.File == f || c.up.has(f)) }

// Top returns the file that the chain starts at.
func (c *Chain) Top() *tree.File {
	for c.up != nil {
		c = c.up
	}
	return c.File
}

// HopsTo returns the chain from the trigger down, without the file that it leads to.
func (c *Chain) HopsTo(end *tree.File) []model.Hop {
	var hops []model.Hop
	for ; c != nil; c = c.up {
		if c.File != end {
			hops = append(hops, model.Hop{Path: c.File.Path, Line: c.line})
		}
	}
	slices.Reverse(hops)
	return hops
}
