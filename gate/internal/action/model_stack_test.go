package action

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/provenancegate/provenance-gate/gate/internal/fakehub"
)

// layerModel is one layer of a stack. Each layer edits a hook of its own.
type layerModel struct {
	pull *fakehub.Pull
	// holds has the edit of each hook in the layer's head, 0 for none: its own, and those that it carries from below.
	holds [layers]int
	// approved is the edit that ann's standing approval saw, or -1.
	approved int
}

const layers = 3

// stackModel knows nothing of git. bottom is the lowest layer that is yet to merge.
type stackModel struct {
	layers [layers]layerModel
	bottom int
}

// green says that each hook at or below a layer is unedited or approved, as its own layer has it and as those above carry it.
func (m *stackModel) green(top int) bool {
	for hook := m.bottom; hook <= top; hook++ {
		for carrier := hook; carrier <= top; carrier++ {
			edit := m.layers[carrier].holds[hook]
			if edit != 0 && edit != m.layers[hook].approved {
				return false
			}
		}
	}
	return true
}

func (m *stackModel) isLinear() bool {
	for i := m.bottom + 1; i < layers; i++ {
		if !slices.Equal(m.layers[i].holds[:i], m.layers[i-1].holds[:i]) {
			return false
		}
	}
	return true
}

// stackProject is the real thing beside the model.
type stackProject struct {
	*project
	stackModel
}

func branchOf(layer int) string { return fmt.Sprintf("layer%d", layer) }

// edit commits a layer's own hook on the current branch.
func (p *stackProject) edit(layer, edit int) {
	file := filepath.Join(p.dir, branchOf(layer), ".envrc")
	p.check(os.RemoveAll(file))
	if edit != 0 {
		p.check(os.MkdirAll(filepath.Dir(file), 0o700))
		p.check(os.WriteFile(file, fmt.Appendf(nil, "echo %d\n", edit), 0o600))
	}
	p.layers[layer].holds[layer] = edit
	p.commitAll()
}

// rebase builds each open layer anew on the one below.
func (p *stackProject) rebase() {
	base := "main"
	for i := p.bottom; i < layers; i++ {
		p.git("checkout", "-qB", branchOf(i), base)
		if i > 0 {
			copy(p.layers[i].holds[:i], p.layers[i-1].holds[:i])
		}
		p.edit(i, p.layers[i].holds[i])
		base = branchOf(i)
	}
}

// mergeBottom squashes the bottom layer into the trunk, then retargets and rebases the rest, as GitHub does.
func (p *stackProject) mergeBottom() {
	merged := p.layers[p.bottom].pull
	p.git("checkout", "-q", "main")
	p.git("merge", "-q", "--squash", branchOf(p.bottom))
	p.commitAll()
	p.check(p.hub.Push(p.dir))
	tip, err := p.hub.Git("rev-parse", "main")
	p.check(err)
	p.hub.Merge(merged, tip)
	p.hub.RetargetAbove(merged)
	p.bottom++
	p.rebase()
}

// step makes one move, and returns the lowest layer that GitHub would send an event about.
func (p *stackProject) step(random *rand.Rand) int {
	i := p.bottom + random.IntN(layers-p.bottom)
	act := []string{"push", "push", "rebase", "merge", "merge", "dismiss"}[random.IntN(6)]
	if !p.green(layers-1) && random.IntN(3) > 0 {
		act = []string{"approve", "approve", "approve", "rebase"}[random.IntN(4)]
	}
	canMerge := p.bottom < layers-1 && p.green(p.bottom) && p.isLinear()
	p.Log(act, i)
	switch layer := &p.layers[i]; {
	case act == "approve":
		p.hub.Review(layer.pull, "ann", "APPROVED")
		layer.approved = layer.holds[i]
	case act == "dismiss":
		p.hub.Dismiss(layer.pull, "ann")
		layer.approved = -1
	case act == "push":
		p.git("checkout", "-q", branchOf(i))
		p.edit(i, random.IntN(3))
	case act == "merge" && canMerge:
		i = p.bottom
		p.mergeBottom()
	default:
		i = p.bottom
		p.rebase()
	}
	p.check(p.hub.Push(p.dir))
	return i
}

func TestStackFollowsModel(t *testing.T) {
	t.Parallel()
	seen := map[string]int{}
	rapid.Check(t, func(rt *rapid.T) {
		p := &stackProject{project: newProject(t, rt)}
		defer p.hub.Close()
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(rt, "moves"), 0))
		p.hub.Self, p.hub.MovesReviews = "gate-app[bot]", random.IntN(2) == 0
		p.commitAll()
		for i := range layers {
			p.layers[i].holds[i], p.layers[i].approved = random.IntN(2), -1
		}
		p.rebase()
		p.check(p.hub.Push(p.dir))
		var pulls []*fakehub.Pull
		for i, base := range []string{"main", branchOf(0), branchOf(1)} {
			pull, err := p.hub.Open("dev", branchOf(i), base)
			p.check(err)
			p.layers[i].pull, pulls = pull, append(pulls, pull)
		}
		p.hub.Stack(pulls...)
		p.sweep()

		for range 6 {
			if moved := p.step(random); random.IntN(2) == 0 {
				p.announce(p.layers[moved].pull)
			} else {
				p.sweep()
			}
			for i := p.bottom; i < layers; i++ {
				p.expect(p.layers[i].pull, p.green(i), p.stackModel)
			}
			seen[fmt.Sprint("green ", p.green(layers-1))]++
			seen[fmt.Sprint("linear ", p.isLinear())]++
			seen[fmt.Sprint("merged ", p.bottom > 0)]++
		}
	})
	if len(seen) != 6 {
		t.Errorf("the sequences should reach each kind of state: %v", seen)
	}
}
