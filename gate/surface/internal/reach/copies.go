package reach

import (
	"slices"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

// copies pairs the files that are copied or compiled with the commands that run something outside the tree.
type copies struct {
	places map[place]*copiedName
	// order has the places that something was copied to.
	order []*copiedName
	// runs are the references that named no file, by the sensitive file that their chains start at.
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

// place is a name in the chains from one sensitive file.
type place struct {
	top  *tree.File
	name string
}

// copiedName holds what is copied to a name, and what is run from it or from below it.
type copiedName struct {
	place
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
	return copies{places: map[place]*copiedName{}, runs: map[*tree.File][]outsideRun{}}
}

func (c *copies) noteCopy(r *resolver) {
	key := place{r.via.Top(), r.ref.CopiedTo.Name()}
	if c.places[key] == nil {
		c.places[key] = &copiedName{place: key}
		c.order = append(c.order, c.places[key])
	}
	c.places[key].sources = append(c.places[key].sources, &copySource{resolver: r})
}

func (c *copies) noteRun(top *tree.File, run outsideRun) {
	run.names = run.ref.names
	c.runs[top] = append(c.runs[top], run)
}

// collect keeps the different paths that are run from the name. Past a limit, only their last names are still compared.
func (n *copiedName) collect(runs []outsideRun) {
	for i := n.searched; i < len(runs); i++ {
		run := &runs[i]
		if run.names == nil {
			run.names = run.ref.Path.Names()
		}
		for place, part := range run.names {
			if part != n.name {
				continue
			}
			isSame := func(old outsideRun) bool { return old.ref.Path == run.ref.Path && old.ref.IsGuess == run.ref.IsGuess }
			isSurest := place == len(run.names)-1 && !run.ref.IsGuess && len(n.runs) == limit.Alternatives
			if isSurest || len(n.runs) < limit.Alternatives && !slices.ContainsFunc(n.runs, isSame) {
				n.runs = append(n.runs, *run)
			}
		}
	}
	n.searched = len(runs)
}

// matchCopies follows each copy that is run back to its original.
func (w *walk) matchCopies() {
	for _, name := range w.copies.order {
		const comparedPerStep = 64
		runs, first := w.copies.runs[name.top], name.sources[0]
		if !w.spend((len(runs)-name.searched)/comparedPerStep, first.by, first.via) {
			return
		}
		name.collect(runs)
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
