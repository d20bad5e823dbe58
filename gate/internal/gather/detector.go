package gather

import (
	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/provenance"
)

// Detector recognises the agents of a policy, and of the central one that it extends.
//
// Calling someone an agent also takes away what they were: a person who is involved, or a bot. So whatever depends on
// that must hold under Central too.
type Detector struct {
	*provenance.Detector
	// Central knows only the central policy's agents. It is nil unless the repository's policy recognises more.
	Central *provenance.Detector
}

// NewDetector returns the detector for a policy.
func NewDetector(p gate.Policy) Detector {
	d := Detector{Detector: provenance.New(p.Agents...)}
	if p.Central != nil && p.Central.LessEvidence {
		d.Central = provenance.New(p.Central.Agents...)
	}
	return d
}

// Views returns the joined policy's detector, and then the central one's if that differs.
func (d Detector) Views() []*provenance.Detector {
	if d.Central == nil {
		return []*provenance.Detector{d.Detector}
	}
	return []*provenance.Detector{d.Detector, d.Central}
}

// attributed returns what a commit itself says of its writers.
func (d Detector) attributed(c git.Commit) Commit {
	author, found := detect(d.Detector, c)
	alone := found
	if d.Central != nil {
		_, alone = detect(d.Central, c)
	}
	return Commit{
		CommitFacts: gate.CommitFacts{
			SHA: gate.SHA(c.SHA), Evidence: found.Evidence,
			Bot:        alone.Origin == provenance.Bot,
			Suggestion: found.Suggestion && alone.Suggestion,
		},
		ID: c.SHA, Signer: author, People: alone.People, Joined: found, Central: alone,
	}
}
