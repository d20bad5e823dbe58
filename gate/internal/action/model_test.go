package action

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"pgregory.net/rapid"

	"github.com/provenancegate/provenance-gate/gate/internal/fakehub"
)

// TestMain seeds the property tests. CI runs more checks. To search further:
// go test -run Model -rapid.seed=N -rapid.checks=N.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "3", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	m.Run()
}

var (
	hooks     = []string{".envrc", "tools/.envrc"}
	reviewers = []string{"ann", "ann", "bob", "bob", "dev", "guest"} // dev opened the pull request, and guest can only read
)

// model knows nothing of git. A hook has a line that the branch edits, 0 when untouched, and one that the base does.
type model struct {
	edits   map[string]int
	answers map[string]modelAnswer
}

type modelAnswer struct {
	state string
	saw   map[string]int
}

func (m model) green() bool {
	for hook, edit := range m.edits {
		approved, rejected := false, false
		for _, who := range []string{"ann", "bob"} {
			approved = approved || m.answers[who].state == "APPROVED" && m.answers[who].saw[hook] == edit
		}
		for _, who := range []string{"ann", "bob", "dev"} {
			rejected = rejected || m.answers[who].state == "CHANGES_REQUESTED"
		}
		if edit != 0 && (!approved || rejected) {
			return false
		}
	}
	return true
}

// pullProject is the real thing beside the model.
type pullProject struct {
	*project
	pull *fakehub.Pull
	// base is the base's line of each hook on main, and merged is that line on the branch.
	base, merged map[string]int
}

func (p *pullProject) commit(edits, base map[string]int) {
	for _, hook := range hooks {
		text := fmt.Sprintf("echo branch %d\necho a\necho b\necho c\necho base %d\n", edits[hook], base[hook])
		p.check(os.MkdirAll(filepath.Dir(filepath.Join(p.dir, hook)), 0o700))
		p.check(os.WriteFile(filepath.Join(p.dir, hook), []byte(text), 0o600))
	}
	p.commitAll()
}

// step makes one move. Approvals are likelier while the gate is red, and pushes while it is green, as a green is
// what can be wrong. The moves come from a plain generator: rapid's own favour the first of a list.
func (p *pullProject) step(m model, random *rand.Rand) {
	pick := func(options ...string) string { return options[random.IntN(len(options))] }
	hook, who := pick(hooks...), pick(reviewers...)
	act := pick("push", "push", "squash", "squash", "squash", "rebase", "merge", "APPROVED", "CHANGES_REQUESTED", "COMMENTED", "dismiss")
	if !m.green() && random.IntN(2) == 0 {
		act = "APPROVED"
	}
	p.Log(act, hook, who)
	switch act {
	case "push", "squash":
		m.edits[hook] = random.IntN(4)
		if act == "squash" {
			p.git("reset", "-q", "--soft", "main")
		}
		p.commit(m.edits, p.merged)
	case "rebase", "merge":
		p.base[hook]++
		p.git("checkout", "-q", "main")
		p.commit(nil, p.base)
		p.git("checkout", "-q", "feature")
		p.git(act, "-q", "main")
		p.merged = maps.Clone(p.base)
	case "dismiss":
		p.hub.Dismiss(p.pull, who)
		delete(m.answers, who)
	default:
		if p.hub.Review(p.pull, who, act); act != "COMMENTED" {
			m.answers[who] = modelAnswer{act, maps.Clone(m.edits)}
		}
	}
	p.check(p.hub.Push(p.dir))
}

func TestStatusFollowsModel(t *testing.T) {
	t.Parallel()
	seen := map[bool]int{}
	rapid.Check(t, func(rt *rapid.T) {
		p := &pullProject{project: newProject(t, rt), base: map[string]int{}}
		defer p.hub.Close()
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(rt, "moves"), 0))
		p.hub.MovesReviews = random.IntN(4) > 0

		m := model{map[string]int{hooks[0]: 1, hooks[1]: 1}, map[string]modelAnswer{}}
		p.commit(nil, nil)
		p.git("checkout", "-qb", "feature")
		p.commit(m.edits, nil)
		p.check(p.hub.Push(p.dir))
		var err error
		p.pull, err = p.hub.Open("dev", "feature", "main")
		p.check(err)

		for range 14 {
			p.step(m, random)
			p.sweep()
			p.expect(p.pull, m.green(), m)
			seen[m.green()]++
		}
	})
	if len(seen) != 2 {
		t.Errorf("the sequences should reach both outcomes: %v", seen)
	}
}
