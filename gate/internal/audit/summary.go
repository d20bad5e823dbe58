package audit

import (
	"cmp"
	"slices"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/provenance"
)

// Summary counts an audit's commits and entries.
type Summary struct {
	Commits int `json:"commits"`
	// AgentCommits is a lower bound: pull requests are read only for commits that changed a sensitive file.
	AgentCommits int `json:"agent_commits"`
	Tally
	// In each list, the group with the most holds is first. An entry counts once in each group that it has a file in.
	ByAgent      []Group `json:"by_agent"`
	ByRule       []Group `json:"by_rule"`
	ByEffect     []Group `json:"by_effect"`
	ByPath       []Group `json:"by_path"`
	ByRepository []Group `json:"by_repository,omitempty"`
	// Caveats say what the figures can't show.
	Caveats []string `json:"caveats"`
}

// Tally counts entries. Holds are those with any outcome but Notify.
type Tally struct {
	Holds    int             `json:"holds"`
	Outcomes map[Outcome]int `json:"outcomes"`
}

// Group is the tally of one agent, rule, effect, path or repository.
type Group struct {
	Name string `json:"name"`
	// Commits counts all of an agent's commits, sensitive or not.
	Commits int `json:"commits,omitempty"`
	Tally
}

func newTally() Tally {
	t := Tally{Outcomes: map[Outcome]int{}}
	for _, outcome := range Outcomes {
		t.Outcomes[outcome] = 0
	}
	return t
}

// Add counts one entry.
func (t *Tally) Add(outcome Outcome) {
	if t.Outcomes == nil {
		*t = newTally()
	}
	t.Outcomes[outcome]++
	if outcome != Notify {
		t.Holds++
	}
}

// agentCommits holds the agents of each commit that has any.
type agentCommits map[commitKey][]provenance.AgentID

type commitKey struct {
	repository string
	sha        gate.SHA
}

func (a agentCommits) add(repository string, sha gate.SHA, agents []provenance.AgentID) {
	if len(agents) > 0 {
		key := commitKey{repository, sha}
		a[key] = distinct(slices.Concat(a[key], agents))
	}
}

func (r *Result) summarise() {
	for _, e := range r.Entries { // a pull request may have shown an agent that git doesn't
		r.agentCommits.add(e.Repository, e.SHA, e.Agents)
	}
	s := Summary{Commits: r.Commits, AgentCommits: len(r.agentCommits), Tally: newTally()}
	byAgent, byRule, byEffect, byPath, byRepository := groups{}, groups{}, groups{}, groups{}, groups{}
	for _, agents := range r.agentCommits {
		for _, agent := range agents {
			byAgent.named(string(agent)).Commits++
		}
	}
	for _, e := range r.Entries {
		s.Add(e.Outcome)
		byAgent.count(e, agentsOf)
		byRule.count(e, rulesOf)
		byEffect.count(e, effectsOf)
		byPath.count(e, func(f File) []string { return []string{f.Path} })
		if r.Organisation != nil {
			byRepository.named(e.Repository).Add(e.Outcome)
		}
	}
	s.ByAgent, s.ByRule, s.ByEffect = byAgent.sorted(), byRule.sorted(), byEffect.sorted()
	s.ByPath, s.ByRepository = byPath.sorted(), byRepository.sorted()
	r.Summary = s
	r.Summary.Caveats = r.caveats()
}

func (r *Result) caveats() []string {
	var caveats []string
	if r.Organisation != nil && len(r.Organisation.Failed) > 0 {
		caveats = append(caveats, "The figures leave out the repositories that couldn't be read.")
	}
	if r.Commits > 0 && r.Summary.AgentCommits == 0 {
		caveats = append(caveats, "No agent commit was recognised. That doesn't show that no agent wrote here: "+
			"one that commits under a person's name and leaves no trailer looks like that person.")
	}
	const byDates = "start of the period is based on commit dates. An older commit that was pushed or fast-forwarded during the period is missed."
	if r.lacksPushes {
		caveats = append(caveats, "Where a branch's pushes can't be read, the "+byDates)
	}
	if !r.AskedGitHub && !r.Since.IsZero() {
		caveats = append(caveats, "Without a token, the "+byDates)
	}
	if !r.AskedGitHub {
		return append(caveats, "GitHub wasn't asked, so no approval was checked, and an agent's work is missed where a squash dropped its trailer. "+
			"To check both, set GITHUB_TOKEN or GH_TOKEN.")
	}
	return append(caveats, "Approvals are judged as of each merge, but with today's access rights and teams, as GitHub keeps no earlier ones.")
}

type groups map[string]*Group

func (g groups) named(name string) *Group {
	if g[name] == nil {
		g[name] = &Group{Name: name, Tally: newTally()}
	}
	return g[name]
}

// count adds an entry to each group that it has a file in, with the gravest outcome of those files.
func (g groups) count(e Entry, namesOf func(File) []string) {
	outcomes := map[string][]Outcome{}
	for _, f := range e.Files {
		for _, name := range namesOf(f) {
			outcomes[name] = append(outcomes[name], f.Outcome)
		}
	}
	for name, all := range outcomes {
		g.named(name).Add(slices.MinFunc(all, Outcome.Compare))
	}
}

func (g groups) sorted() []Group {
	list := []Group{}
	for _, group := range g {
		list = append(list, *group)
	}
	slices.SortFunc(list, func(a, b Group) int {
		return cmp.Or(b.Holds-a.Holds, b.Outcomes[Notify]-a.Outcomes[Notify], cmp.Compare(a.Name, b.Name))
	})
	return list
}

func agentsOf(f File) (names []string) {
	for _, agent := range f.Agents {
		names = append(names, string(agent))
	}
	return names
}

func rulesOf(f File) (names []string) {
	for _, finding := range f.Findings {
		if finding.Decision != gate.Allow {
			names = append(names, string(finding.Rule))
		}
	}
	return names
}

func effectsOf(f File) (names []string) {
	for _, finding := range f.Findings {
		for _, effect := range finding.Effects {
			names = append(names, string(effect.Kind))
		}
	}
	return names
}
