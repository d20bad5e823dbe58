package github

import (
	"cmp"
	"context"
	"slices"
	"time"
)

// Stack is one of GitHub's stacks: pull requests that are each based on the one below, and merge into one trunk.
type Stack struct {
	// Number is 0 where the server leaves it out.
	Number int
	Trunk  string
}

// LayerBelow returns the number of the pull request that p's stack lists just below it, merged or not.
// It is 0 if there is none, or the token can't read the stack.
func (c *Client) LayerBelow(ctx context.Context, p Pull) (int, error) {
	if p.Stack.Number == 0 {
		return 0, nil
	}
	type layer struct{ Number int }
	type answer struct {
		Layers []layer `json:"pull_requests"`
	}
	stack, _, err := get[answer](ctx, c, c.path("stacks/%d", p.Stack.Number))
	if err = explain(err, "read the stack", readPulls); IsHidden(err) {
		return 0, nil
	}
	position := slices.Index(stack.Layers, layer{p.Number})
	if position < 1 {
		return 0, err
	}
	return stack.Layers[position-1].Number, nil
}

// BaseChange is a pull request's move to another base branch.
type BaseChange struct {
	From string
	At   time.Time
}

// BaseChanges lists a pull request's changes of base, oldest first. Unlike the timeline, it names the branches.
func (c *Client) BaseChanges(ctx context.Context, number int) ([]BaseChange, error) {
	type node struct {
		CreatedAt                time.Time
		PreviousRefName, OldBase string
	}
	const types = "BASE_REF_CHANGED_EVENT, AUTOMATIC_BASE_CHANGE_SUCCEEDED_EVENT"
	const fields = "... on BaseRefChangedEvent { createdAt previousRefName } ... on AutomaticBaseChangeSucceededEvent { createdAt oldBase }"
	nodes, err := timelineItems[node](ctx, c, "read the changes of base", number, types, fields)
	var changes []BaseChange
	for _, n := range nodes {
		if from := cmp.Or(n.PreviousRefName, n.OldBase); from != "" {
			changes = append(changes, BaseChange{from, n.CreatedAt})
		}
	}
	return changes, err
}
