package render

import (
	"cmp"
	"path"
	"slices"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

// news is what one sentence says: a file's effects that are worded alike.
type news struct {
	heading
	// tier is the most urgent among the findings that have these effects.
	tier    surface.Tier
	effects []surface.Effect
}

// heading is what the effects in one sentence have in common.
type heading struct {
	kind    surface.EffectKind
	wording wording
	// trigger is empty unless the sentence says it.
	trigger surface.Trigger
	isGuess bool
}

// effectID identifies an effect within a file, whichever findings have it.
type effectID struct {
	kind         surface.EffectKind
	subject, was string
}

func idOf(e surface.Effect) effectID { return effectID{e.Kind, e.Subject, e.Was} }

// newsOf returns what some findings of a file make it do, the gravest first. Each effect is said once, with the most
// urgent of the findings that have it.
func newsOf(file string, findings []gate.Finding) (all []news) {
	said := map[effectID]bool{}
	for _, finding := range findings {
		for _, e := range finding.Effects {
			if e.Kind == surface.RunsDownload {
				said[effectID{kind: surface.NewHost, subject: e.Subject}] = true // the download names its host
			}
		}
	}
	for _, finding := range slices.SortedStableFunc(slices.Values(findings), byUrgency) {
		for _, e := range finding.Effects {
			if e.Kind == surface.NewAutoRun && e.Subject == path.Base(file) {
				e.Subject = "" // the file's name is said beside it
			}
			if said[idOf(e)] {
				continue
			}
			said[idOf(e)] = true
			h := heading{kind: e.Kind, wording: wordingOf(e), isGuess: causeOf(finding).isGuess()}
			if h.wording.saysWhen {
				h.trigger = finding.Trigger
			}
			i := slices.IndexFunc(all, func(n news) bool { return n.heading == h })
			if i < 0 {
				i = len(all)
				all = append(all, news{heading: h, tier: finding.Tier})
			}
			all[i].effects = append(all[i].effects, e)
		}
	}
	slices.SortStableFunc(all, byGravity)
	return all
}

// byUrgency puts the higher tier first, and then certainty before a guess.
func byUrgency(a, b gate.Finding) int {
	return cmp.Or(b.Tier.Rank()-a.Tier.Rank(), trueFirst(!causeOf(a).isGuess(), !causeOf(b).isGuess()))
}

func byGravity(a, b news) int {
	return cmp.Or(kindOrder(a.kind)-kindOrder(b.kind), b.tier.Rank()-a.tier.Rank(), trueFirst(!a.isGuess, !b.isGuess))
}

var effectKinds = surface.EffectKinds()

// kindOrder counts from 0, for the gravest kind.
func kindOrder(kind surface.EffectKind) int {
	if i := slices.Index(effectKinds, kind); i >= 0 {
		return i
	}
	return len(effectKinds)
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}
