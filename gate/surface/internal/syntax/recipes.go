package syntax

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// recipes is a makefile or a justfile, which share one shape of document:
// {include: file, shell: command, targets: {name: {needs: name, run: command}}}.
type recipes struct {
	root, targets *Node
	// tables holds one map per target, however many rules name it.
	tables tables
	vars   map[string]string
	values int
}

func newRecipes() *recipes {
	r := &recipes{root: &Node{Kind: Map}, tables: tables{}, vars: map[string]string{}}
	r.targets = r.root.Add("targets", &Node{Kind: Map})
	return r
}

func (r *recipes) add(targets []string, key string, values []string, line int) {
	for _, name := range targets {
		r.values += len(values) + 1
		if r.values > limit.Values {
			return
		}
		target := r.tables.open(r.targets, name, Map, line)
		for _, value := range values {
			target.Add(key, text(value, line))
		}
	}
}

// finish adds the target "default", which stands for goal or else the first ordinary target.
func (r *recipes) finish(goal string) (*Node, error) {
	first := slices.IndexFunc(r.targets.Kids, func(n *Node) bool { return n.Key[0] != '.' && !strings.Contains(n.Key, "%") })
	if goal == "" && first >= 0 {
		goal = r.targets.Kids[first].Key
	}
	r.add([]string{"default"}, "needs", strings.Fields(goal), 0)
	if r.values > limit.Values {
		return nil, limit.ErrExceeded
	}
	return r.root, nil
}
