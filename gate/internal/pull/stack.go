package pull

import (
	"context"
	"fmt"
	"slices"

	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
)

// Stack is a pull request and the layers below it, from the top. A pull request outside a stack stands alone.
type Stack []github.Pull

// Top returns the pull request that the stack was read for.
func (s Stack) Top() github.Pull { return s[0] }

// StackOf follows a pull request's base down to its trunk. It goes by branches, which say what each layer is compared
// with, and fails if they don't lead there.
func (j *Judge) StackOf(ctx context.Context, p github.Pull, known []github.Pull) (Stack, error) {
	stack := Stack{p}
	for p.IsUpperLayer() {
		parent, found := parentAmong(p, known, isOpen)
		if !found { // GitHub retargets a layer some time after the one below has merged
			closed, err := j.API.ClosedPulls(ctx, j.API.Owner, p.BaseRef)
			if err != nil {
				return nil, err
			}
			parent, found = parentAmong(p, closed, isMerged)
		}
		isLoop := slices.ContainsFunc(stack, func(above github.Pull) bool { return above.Number == parent.Number })
		if !found || isLoop {
			return nil, fmt.Errorf("no open pull request leads from #%d's base to its stack's trunk; "+
				"reopen the pull request below it, or take it out of the stack", p.Number)
		}
		stack = append(stack, parent)
		p = parent
	}
	return stack, nil
}

func isOpen(p github.Pull) bool   { return p.Open }
func isMerged(p github.Pull) bool { return p.Merged }

// standsOn reports whether upper is the layer just above lower.
func standsOn(upper, lower github.Pull) bool {
	return upper.IsUpperLayer() && !lower.Fork && upper.BaseRef == lower.HeadRef && upper.Trunk() == lower.Trunk()
}

// parentAmong finds the layer below p. Where its branch has several pull requests, the one in p's stack comes first.
func parentAmong(p github.Pull, pulls []github.Pull, accept func(github.Pull) bool) (parent github.Pull, found bool) {
	for _, other := range pulls {
		if !standsOn(p, other) || !accept(other) {
			continue
		}
		if other.Stack == p.Stack {
			return other, true
		}
		parent, found = other, true
	}
	return parent, found
}

// Above returns the open pull requests whose verdict depends on p's, or did until it merged, from the bottom.
func Above(p github.Pull, known []github.Pull) []github.Pull {
	layers := []github.Pull{p}
	for i := 0; i < len(layers); i++ {
		for _, other := range known {
			wasAbove := p.Merged && p.Stack.Number != 0 && other.Stack == p.Stack && !other.IsUpperLayer()
			isListed := slices.ContainsFunc(layers, func(l github.Pull) bool { return l.Number == other.Number })
			if other.Open && !isListed && (wasAbove || standsOn(other, layers[i])) {
				layers = append(layers, other)
			}
		}
	}
	return layers[1:]
}

// layer is one pull request of a stack, at one commit.
type layer struct {
	Pull github.Pull
	// head is the pull request's own, or an older commit of it that a layer above carries.
	head git.SHA
	// parent is the layer below, and nil at the bottom.
	parent *github.Pull
	// queue is the merge queue's commit that the layer is part of, if any.
	queue git.SHA
	// againstTrunk is set when an upper layer is compared with the trunk. No reviewer is shown that diff.
	againstTrunk bool
}

// footing says where a layer branched off its parent.
type footing struct {
	mergeBases []git.SHA
	// isAhead is set when the layer has commits of the trunk that its parent lacks.
	isAhead bool
}

// layerKey identifies a judged layer within one run.
type layerKey struct {
	number                  int
	head, parentHead, queue git.SHA // parentHead is empty against the trunk
}

func (l layer) key() layerKey {
	key := layerKey{number: l.Pull.Number, head: l.head, queue: l.queue}
	if l.parent != nil {
		key.parentHead = l.parent.Head
	}
	return key
}

// walk visits all that the top's head would bring to the trunk. In a stack that is rebased, that is each layer once.
//
// Otherwise a layer can carry an older commit of its parent, with something that the parent has since dropped. So each
// layer is visited at its head, and at each commit that the layers above carry.
func (s Stack) walk(queue git.SHA, visit func(layer) (footing, error)) error {
	var carried []git.SHA
	for i, p := range s {
		l := layer{Pull: p, queue: queue}
		if i+1 < len(s) {
			l.parent = &s[i+1]
		}
		older := slices.DeleteFunc(distinct(carried), func(c git.SHA) bool { return c == p.Head })
		carried = nil
		for _, head := range append([]git.SHA{p.Head}, older...) {
			l.head = head
			bases, err := l.visitWith(visit)
			if err != nil && i > 0 {
				return fmt.Errorf("pull request %d, lower in the stack: %w", p.Number, err)
			}
			if err != nil {
				return err
			}
			carried = append(carried, bases...)
		}
	}
	return nil
}

// visitWith returns the layer's merge bases. A layer that is ahead of its parent can undo the trunk's commits, which
// the diff against the parent doesn't show. So it is visited against the trunk too.
func (l layer) visitWith(visit func(layer) (footing, error)) (mergeBases []git.SHA, err error) {
	err = gather.Recovering(func() error {
		found, err := visit(l)
		mergeBases = found.mergeBases
		if err == nil && found.isAhead {
			l.parent, l.againstTrunk = nil, true
			_, err = visit(l)
		}
		return err
	})
	return mergeBases, err
}
