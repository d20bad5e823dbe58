package gate

import (
	"slices"

	"github.com/provenancegate/provenance-gate/provenance"
)

// history indexes the attributed commits, current and earlier.
type history map[SHA]*Commit

// attribute fills the report's commits.
func attribute(r *Report, facts Facts) history {
	h := history{}
	list := func(commits []CommitFacts) []Commit {
		attributed := make([]Commit, len(commits))
		for i, c := range commits {
			c.Evidence = slices.DeleteFunc(append([]provenance.Evidence{}, c.Evidence...), isInferred)
			if r.Policy.Evidence != provenance.Declared && !provenance.IsDependencyBot(c.VerifiedBot) {
				c.Evidence = append(c.Evidence, facts.Inferred...)
			}
			attributed[i] = Commit{c, provenance.Human, provenance.Agents(c.Evidence)}
			if len(c.Evidence) > 0 {
				attributed[i].Origin = provenance.Agent
			} else if c.Bot {
				attributed[i].Origin = provenance.Bot
			}
			h[c.SHA] = &attributed[i]
		}
		return attributed
	}
	r.Earlier, r.Commits = list(facts.Earlier), list(facts.Commits)
	return h
}

func isInferred(e provenance.Evidence) bool { return e.Strength == provenance.Inferred }

// EvidenceFor returns the commit's evidence that bears on one file: a git-ai note marks only the files it names.
func (c Commit) EvidenceFor(f FileFacts) []provenance.Evidence {
	isNote := func(e provenance.Evidence) bool { return e.Signal == provenance.SignalNote }
	if !slices.ContainsFunc(c.Evidence, isNote) || slices.Contains(f.Noted, c.SHA) {
		return c.Evidence
	}
	return slices.DeleteFunc(slices.Clone(c.Evidence), isNote)
}

// writers says which kinds of writer touched a file.
type writers struct {
	agents                          []provenance.AgentID
	unknown, bot, unverified, human bool
}

func (h history) writersOf(f FileFacts) writers {
	w := writers{unknown: len(f.Commits) == 0}
	var evidence []provenance.Evidence
	for _, shas := range [][]SHA{f.Commits, f.Earlier} {
		for _, sha := range shas {
			c, ok := h[sha]
			if !ok {
				w.unknown = true
				continue
			}
			found := c.EvidenceFor(f)
			evidence = append(evidence, found...)
			if len(found) == 0 {
				w.addNonAgent(c)
			}
		}
	}
	w.agents = provenance.Agents(evidence)
	return w
}

// writersWithoutEvidence says who would have touched a file if no agent had been recognised.
func (h history) writersWithoutEvidence(f FileFacts) (w writers) {
	for _, sha := range slices.Concat(f.Commits, f.Earlier) {
		if c, ok := h[sha]; ok {
			w.addNonAgent(c)
		}
	}
	return w
}

// addNonAgent counts a commit's author as a bot or a human.
func (w *writers) addNonAgent(c *Commit) {
	if !c.Bot {
		w.human = true
		return
	}
	w.bot = true
	w.unverified = w.unverified || c.VerifiedBot == ""
}

func (w writers) origin() provenance.Origin {
	switch {
	case len(w.agents) > 0:
		return provenance.Agent
	case w.unknown:
		return provenance.Unknown
	case w.bot:
		return provenance.Bot
	}
	return provenance.Human
}

// writer is one kind of writer that a file is judged for. The file gets the strictest of their decisions.
type writer struct {
	// row is its row in the policy's table.
	row provenance.Origin
	// isUnknown marks a writer that no commit names. mayBeAnyone is set if there are commits and they don't explain the change.
	isUnknown, mayBeAnyone bool
	// isDoubt marks the agent that a lost part of the history may have shown.
	isDoubt bool
}

// list returns a writer for each kind. Anyone can put a bot's name on a commit, so an unverified bot is a human too.
// Without any commits the work is uncommitted, and is taken for an agent's.
func (w writers) list(hasCommits, historyLost bool) (list []writer) {
	if len(w.agents) > 0 {
		list = append(list, writer{row: provenance.Agent})
	}
	if w.unknown {
		list = append(list, writer{row: provenance.Agent, isUnknown: true, mayBeAnyone: hasCommits})
	}
	if w.bot {
		list = append(list, writer{row: provenance.Bot})
	}
	if w.human || w.unverified {
		list = append(list, writer{row: provenance.Human})
	}
	if historyLost && len(w.agents) == 0 {
		list = append(list, writer{row: provenance.Agent, isUnknown: true, isDoubt: true})
	}
	return list
}
