package effect

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/reach"
)

// moves are the acts that the files of a change lose and gain. An act that one file loses and another gains has only moved,
// if the same trigger runs both.
type moves struct {
	lost, gained map[model.Trigger]repertoire
	// lostAt has the least remote of the files that lose each deed.
	lostAt map[deed]int
}

// startsCode are the kinds that count as new when they move nearer the root. An example's hook runs for few people, the root's for all.
var startsCode = []model.EffectKind{model.NewAutoRun, model.RunsDownload, model.Obfuscated}

func movesAmong(files []*file) moves {
	m := moves{map[model.Trigger]repertoire{}, map[model.Trigger]repertoire{}, map[deed]int{}}
	for _, f := range files {
		trigger, lost := f.findings[0].Trigger, f.acts.lost()
		if m.lost[trigger] == nil {
			m.lost[trigger], m.gained[trigger] = repertoire{}, repertoire{}
		}
		m.lost[trigger].add(lost)
		m.gained[trigger].add(f.acts.gained())
		for _, act := range lost {
			if least, isKnown := m.lostAt[deedOf(act)]; !isKnown || f.remoteness < least {
				m.lostAt[deedOf(act)] = f.remoteness
			}
		}
	}
	return m
}

// newIn returns the acts that a file gains, without those that moved there.
func (m moves) newIn(f *file) []model.Act {
	lost := m.lost[f.findings[0].Trigger]
	return slices.DeleteFunc(f.acts.gained(), func(act model.Act) bool {
		comesCloser := slices.Contains(startsCode, act.Kind) && f.remoteness < m.lostAt[deedOf(act)]
		return lost.has(act) && !comesCloser
	})
}

// goneFrom returns the acts that a file loses, without those that moved away.
func (m moves) goneFrom(f *file) []model.Act {
	return m.gained[f.findings[0].Trigger].lacking(f.acts.lost())
}

// remotenessOf returns how many folders down the nearest project is that runs a file. Samples are further than any.
func remotenessOf(targets []reach.Target) int {
	const sample = 1 << 20
	least := sample
	for _, target := range targets {
		folders := strings.FieldsFunc(target.Dir, func(r rune) bool { return r == '/' })
		if !slices.ContainsFunc(folders, catalogue.SampleFolders.Match) {
			least = min(least, len(folders))
		}
	}
	return least
}
