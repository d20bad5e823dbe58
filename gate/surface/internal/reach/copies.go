package reach

import (
	"slices"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

// copies pairs the files that are copied or compiled with the commands that run something outside the tree.
type copies struct {
	// places are the names that something was copied to, by the sensitive file that their chains start at.
	places map[*tree.File]map[string]*copiedName
	// order has them as they were found.
	order []*copiedName
	// runs are the references that named no file, by the same file.
	runs map[*tree.File][]outsideRun
}

// outsideRun is a reference that named no file.
type outsideRun struct {
	ref *reference
	// resolver is nil if the reference wasn't looked up.
	resolver *resolver
	// names are those of its path, once they are needed.
	names []string
}

// copiedName holds what is copied to a name, and what is run from it or from below it.
type copiedName struct {
	top     *tree.File
	sources []*copySource
	runs    []outsideRun
	// searched is how many of its sensitive file's runs have been looked through.
	searched int
}

type copySource struct {
	*resolver
	// tried is how many of the runs have been compared with it, and opened the originals that they led to.
	tried  int
	opened []code.Ref
}

func newCopies() copies {
	return copies{places: map[*tree.File]map[string]*copiedName{}, runs: map[*tree.File][]outsideRun{}}
}

func (c *copies) noteCopy(r *resolver) {
	top, to := r.via.Top(), r.ref.CopiedTo.Name()
	if c.places[top] == nil {
		c.places[top] = map[string]*copiedName{}
	}
	name := c.places[top][to]
	if name == nil {
		name = &copiedName{top: top}
		c.places[top][to], c.order = name, append(c.order, name)
	}
	name.sources = append(name.sources, &copySource{resolver: r})
}

func (c *copies) noteRun(top *tree.File, run outsideRun) {
	run.names = run.ref.names
	c.runs[top] = append(c.runs[top], run)
}

// collect gives each name in a sensitive file's chains the runs that it hasn't seen, and returns how many it looked through.
func (c *copies) collect(top *tree.File) (searched int) {
	runs, names := c.runs[top], c.places[top]
	first := len(runs)
	for _, name := range names {
		first = min(first, name.searched)
	}
	for i := first; i < len(runs); i++ {
		run := &runs[i]
		if run.names == nil {
			run.names = run.ref.Path.Names()
		}
		for at, part := range run.names {
			if name := names[part]; name != nil && i >= name.searched {
				name.add(*run, at == len(run.names)-1)
			}
		}
	}
	for _, name := range names {
		name.searched = len(runs)
	}
	return len(runs) - first + len(names)
}

// add keeps the different paths that are run from the name. Past a limit, it takes only one more, which must end in the name.
func (n *copiedName) add(run outsideRun, endsInName bool) {
	isSame := func(old outsideRun) bool { return old.ref.Path == run.ref.Path && old.ref.IsGuess == run.ref.IsGuess }
	isSurest := endsInName && !run.ref.IsGuess && len(n.runs) == limit.Alternatives
	if isSurest || len(n.runs) < limit.Alternatives && !slices.ContainsFunc(n.runs, isSame) {
		n.runs = append(n.runs, run)
	}
}

// matchCopies follows each copy that is run back to its original.
func (w *walk) matchCopies() {
	const runsPerStep = 16
	isCollected := map[*tree.File]bool{}
	for _, name := range w.copies.order {
		if first := name.sources[0]; !isCollected[name.top] {
			isCollected[name.top] = true
			if !w.spend(w.copies.collect(name.top)/runsPerStep, first.by, first.via) {
				return
			}
		}
		for _, source := range name.sources {
			for ; source.tried < len(name.runs) && w.spend(1, source.by, source.via); source.tried++ {
				source.openOriginal(name.runs[source.tried])
			}
		}
	}
}

func (s *copySource) openOriginal(run outsideRun) {
	ref, isRun := s.ref.Original(run.ref.Ref)
	isCompiled := ref.Lang == code.Opaque || ref.Kind == code.Package
	if !isRun || isCompiled && run.ref.Kind == code.Named {
		return
	}
	if run.resolver != nil {
		run.resolver.isFound = true
	}
	if slices.Contains(s.opened, ref) {
		return
	}
	s.opened = append(s.opened, ref)
	original := s.redirected(ref)
	original.ref.isOriginal, original.ref.isCompiled = true, isCompiled
	if ref.IsGuess {
		original.guess()
	}
	original.resolve()
}
