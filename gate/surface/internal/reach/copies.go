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
}

// place is a name in the chains from one sensitive file.
type place struct {
	top  *tree.File
	name string
}

// copiedName holds what is copied to a name, and what is run from it or from below it.
type copiedName struct {
	sources []*copySource
	runs    []*resolver
}

type copySource struct {
	*resolver
	// tried is how many of the runs have been compared with it, and opened the originals that they led to.
	tried  int
	opened []code.Ref
}

func (c *copies) at(r *resolver, name string) *copiedName {
	key := place{r.via.Top(), name}
	if c.places[key] == nil {
		c.places[key] = &copiedName{}
	}
	return c.places[key]
}

func (c *copies) noteCopy(r *resolver) {
	name := c.at(r, r.ref.CopiedTo.Name())
	if name.sources == nil {
		c.order = append(c.order, name)
	}
	name.sources = append(name.sources, &copySource{resolver: r})
}

// noteRun keeps the different paths that are run. Past a limit, only their last names are still compared.
func (c *copies) noteRun(r *resolver) {
	names := r.ref.Path.Names()
	for i, part := range names {
		name := c.at(r, part)
		isSame := func(old *resolver) bool { return old.ref.Path == r.ref.Path && old.ref.IsGuess == r.ref.IsGuess }
		isSurest := i == len(names)-1 && !r.ref.IsGuess && len(name.runs) == limit.Alternatives
		if isSurest || len(name.runs) < limit.Alternatives && !slices.ContainsFunc(name.runs, isSame) {
			name.runs = append(name.runs, r)
		}
	}
}

// matchCopies follows each copy that is run back to its original.
func (w *walk) matchCopies() {
	for _, name := range w.copies.order {
		for _, source := range name.sources {
			for ; source.tried < len(name.runs) && w.spend(1, source.by, source.via); source.tried++ {
				source.openOriginal(name.runs[source.tried])
			}
		}
	}
}

func (s *copySource) openOriginal(run *resolver) {
	ref, isRun := s.ref.Original(run.ref.Ref)
	isCompiled := ref.Lang == code.Opaque || ref.Kind == code.Package
	if !isRun || isCompiled && run.ref.Kind == code.Named {
		return
	}
	run.isFound = true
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
