package effect

import (
	"slices"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
)

// deed is what makes two acts the same, wherever they stand.
type deed struct {
	kind              model.EffectKind
	subject, identity string
	isCheck           bool
}

func deedOf(act model.Act) deed { return deed{act.Kind, act.Subject, act.Identity, act.IsCheck} }

// repertoire has the highest tier at which each deed is done.
type repertoire map[deed]model.Tier

func repertoireOf(acts []model.Act) repertoire {
	r := repertoire{}
	r.add(acts)
	return r
}

func (r repertoire) add(acts []model.Act) {
	for _, act := range acts {
		r[deedOf(act)] = max(r[deedOf(act)], act.Tier)
	}
}

// has reports whether an act is already done at the same tier or a higher one. A download that moves from a task to a hook is new.
func (r repertoire) has(act model.Act) bool {
	tier, isDone := r[deedOf(act)]
	return isDone && (tier >= act.Tier || act.IsCheck)
}

// lacking returns the acts that the repertoire doesn't have.
func (r repertoire) lacking(acts []model.Act) (rest []model.Act) {
	for _, act := range acts {
		if !r.has(act) {
			rest = append(rest, act)
		}
	}
	return rest
}

func (s sides) gained() []model.Act { return repertoireOf(s.before).lacking(s.after) }
func (s sides) lost() []model.Act   { return repertoireOf(s.after).lacking(s.before) }

// effects returns what the file newly does, and the checks that it has lost. Each is given once, at its first line.
func (f *file) effects(m moves) (effects []model.Effect) {
	seen := map[model.Effect]bool{}
	add := func(act model.Act, line, baseLine int) {
		effect := model.Effect{Kind: act.Kind, Subject: act.Subject, Was: act.Was}
		if !seen[effect] {
			seen[effect] = true
			effect.Line, effect.BaseLine = line, baseLine
			effects = append(effects, effect)
		}
	}
	for _, act := range m.newIn(f) {
		if !act.IsCheck {
			add(act, act.Line, 0)
		}
	}
	for _, act := range m.goneFrom(f) {
		if act.IsCheck {
			add(act, 0, act.Line)
		}
	}
	// A download that runs names its host already.
	return slices.DeleteFunc(effects, func(e model.Effect) bool {
		return e.Kind == model.NewHost && seen[model.Effect{Kind: model.RunsDownload, Subject: e.Subject}]
	})
}
