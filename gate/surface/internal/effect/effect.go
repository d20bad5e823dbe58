// Package effect is the fifth stage: it compares what each changed file does at the base and at the head, and gives
// the difference to the file's findings.
package effect

import (
	"context"
	"slices"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/classify"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/reach"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/setting"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

// filesAtOnce bounds the work that is done in vain when the budget runs out.
const filesAtOnce = 16

// Add gives the findings of each changed file their effects.
func Add(ctx context.Context, t *tree.Tree, classes *classify.Classes, reached reach.Reached, findings map[*tree.File][]model.Finding) error {
	if t.IsInventory {
		return nil
	}
	budget := limit.NewBudget(limit.Work)
	keys := &setting.Reader{Tree: t, Classes: classes, Reached: reached, Budget: budget}
	programs := programsIn(t)
	var files []*file
	for _, f := range t.Changed {
		if findings[f] != nil {
			files = append(files, &file{
				File: f, Edit: t.EditOf(f), findings: findings[f],
				tree: t, classes: classes, budget: budget, keys: keys, programs: programs,
			})
		}
	}
	for batch := range slices.Chunk(files, filesAtOnce) {
		for _, f := range batch {
			f.start(reached.Ways[f.File])
		}
		for _, f := range batch {
			if err := ctx.Err(); err != nil {
				return err
			}
			f.read(reached.Ways[f.File])
		}
	}
	moves := movesAmong(files)
	for _, f := range files {
		f.attach(f.effects(moves))
	}
	return nil
}
