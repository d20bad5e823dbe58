package gate

import (
	"cmp"
	"errors"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface"
	"github.com/provenancegate/provenance-gate/provenance"
)

// Extends names a central policy: "owner/repo" in lower case, with ":path" if the file is not in the usual place.
type Extends string

var repositoryName = lazyregexp.New(`^\w[\w-]*/\.*[\w-][\w.-]*$`)

// ParseExtends reads OWNER/REPO or OWNER/REPO:PATH.
func ParseExtends(text string) (Extends, error) {
	repository, file, hasFile := strings.Cut(strings.TrimSpace(text), ":")
	switch {
	case strings.Contains(repository, "@"):
		return "", errors.New(`it is read from the default branch, so write OWNER/REPO or OWNER/REPO:PATH with no "@"`)
	case !repositoryName.MatchString(repository):
		return "", errors.New("write OWNER/REPO, such as acme/.github, or OWNER/REPO:PATH")
	case !hasFile:
		return Extends(strings.ToLower(repository)), nil
	}
	file = path.Clean(strings.TrimLeft(strings.TrimSpace(file), "/"))
	isOutside := file == "." || file == ".." || strings.HasPrefix(file, "../")
	hasOddSign := strings.ContainsFunc(file, func(r rune) bool { return r < ' ' || strings.ContainsRune(`\@`, r) })
	if isOutside || hasOddSign {
		return "", errors.New(`after the colon, write a file's path from that repository's root, with "/" and no "@"`)
	}
	return Extends(strings.ToLower(repository) + ":" + file), nil
}

// Split returns "owner/repo", and the path or "".
func (e Extends) Split() (repository, file string) {
	repository, file, _ = strings.Cut(string(e), ":")
	return repository, file
}

// Source says which of two joined policies something comes from. It is empty without a central policy.
type Source string

// The sources.
const (
	Central Source = "central"
	Local   Source = "local"
)

// CentralPolicy is what a joined policy keeps of the central one. Its entries are in the joined lists, marked Central.
type CentralPolicy struct {
	// Digest identifies the whole of it, with the entries that a report leaves out.
	Digest    string                                          `json:"digest"`
	Locked    []surface.Tier                                  `json:"locked"`
	Decisions map[provenance.Origin]map[surface.Tier]Decision `json:"decisions"`
	Approval  ApprovalPolicy                                  `json:"approval"`
	// LessEvidence is set when the repository's policy recognises agents where this one doesn't.
	LessEvidence bool `json:"less_evidence,omitempty"`
	// Agents and Evidence are its own, which a report leaves out.
	Agents   []provenance.CustomAgent `json:"-"`
	Evidence provenance.Strength      `json:"-"`
}

// Join returns a policy that extends another, together with that central one. repository is the "owner/repo" that it
// is for. If that is empty, no exception with "repos" applies.
func (p Policy) Join(central Policy, repository string) (Policy, error) {
	switch {
	case p.Extends == "" || p.Central != nil:
		return Policy{}, errors.New(`only a policy with "extends" can be joined, and only once`)
	case central.Extends != "":
		return Policy{}, errors.New(`it has "extends" too, and a central policy can't extend another; remove that key from it`)
	}
	p.Central = &CentralPolicy{
		Digest: central.Digest(), Locked: central.Locked, Decisions: central.Decisions, Approval: central.Approval,
		Agents: central.Agents, Evidence: central.Evidence,
		LessEvidence: len(p.Agents) > 0 || p.Evidence == provenance.Inferred && central.Evidence == provenance.Declared,
	}
	if central.Locked == nil {
		p.Central.Locked = slices.Clone(tiers)
	}
	p.Decisions = p.Central.tableWith(p.Decisions)

	// These two apply to a whole pull request and not to a tier, so they can only be tightened.
	if p.Evidence != provenance.Inferred {
		p.Evidence = central.Evidence
	}
	p.Approval.Independent = p.Approval.Independent || central.Approval.Independent

	p.Approval.Count = cmp.Or(p.Approval.Count, central.Approval.Count)
	if len(p.Approval.From) == 0 {
		p.Approval.From = central.Approval.From
	}
	p.Agents = slices.Concat(p.Agents, central.Agents) // where both claim an address, the last names the agent
	p.inheritEntries(central, repository)
	return p, nil
}

// tableWith returns the central table with a repository's cells in it. At a locked tier only a stricter one counts.
func (c *CentralPolicy) tableWith(own map[provenance.Origin]map[surface.Tier]Decision) map[provenance.Origin]map[surface.Tier]Decision {
	table := map[provenance.Origin]map[surface.Tier]Decision{}
	for origin, row := range c.Decisions {
		table[origin] = map[surface.Tier]Decision{}
		maps.Copy(table[origin], row)
		for tier, decision := range own[origin] {
			if slices.Contains(c.Locked, tier) {
				decision = stricter(decision, row[tier])
			}
			table[origin][tier] = decision
		}
	}
	return table
}

// inheritEntries puts the central entries after the repository's, so that those keep their numbers.
func (p *Policy) inheritEntries(central Policy, repository string) {
	p.Paths, p.Overrides, p.Exceptions = slices.Clip(p.Paths), slices.Clip(p.Overrides), slices.Clip(p.Exceptions)
	for _, entry := range central.Paths {
		entry.Source = Central
		p.Paths = append(p.Paths, entry)
	}
	for i, o := range central.Overrides {
		o.Source, o.Entry = Central, i+1
		p.Overrides = append(p.Overrides, o)
	}
	for _, e := range central.Exceptions {
		if e.Repos == nil || p.Extends.isAmong(repository, *e.Repos) {
			e.Source, e.Repos = Central, nil // a report must not show the other repositories' names
			p.Exceptions = append(p.Exceptions, e)
		}
	}
}

// isAmong reports whether a central policy's "repos" name a repository. A name without an owner has that policy's.
func (e Extends) isAmong(repository string, repos []string) bool {
	owner, _, _ := strings.Cut(string(e), "/")
	return slices.ContainsFunc(repos, func(pattern string) bool {
		if !strings.Contains(pattern, "/") {
			pattern = owner + "/" + pattern
		}
		matches, _ := path.Match(pattern, strings.ToLower(repository)) // a bad pattern matches nothing
		return matches
	})
}

// orClosed gives a policy that was never joined with its central one a stand-in that blocks every finding.
func (p Policy) orClosed() Policy {
	if p.Extends != "" && p.Central == nil {
		p.Central = &CentralPolicy{
			Locked: slices.Clone(tiers), Decisions: map[provenance.Origin]map[surface.Tier]Decision{}, Approval: ApprovalPolicy{From: []Approver{}},
		}
	}
	return p
}

// centralAlone returns the central part of a joined policy.
func (p Policy) centralAlone() Policy {
	return Policy{
		Decisions:  p.Central.Decisions,
		Approval:   p.Central.Approval,
		Paths:      filter(p.Paths, func(entry SensitivePath) bool { return entry.Source == Central }),
		Overrides:  filter(p.Overrides, func(o Override) bool { return o.Source == Central }),
		Exceptions: filter(p.Exceptions, func(e Exception) bool { return e.Source == Central }),
	}
}

// locks reports whether the repository's policy is unable to loosen the decision on a finding. The gate's own files are
// locked at every tier, since a repository could use them to leave the central policy.
func (r *Report) locks(finding Finding) bool {
	if r.Policy.Central == nil {
		return false
	}
	keepsCentral := finding.Rule == surface.RuleGatePolicy && r.KeepsExtends
	if guardsGate(finding.Rule) && !keepsCentral {
		return true
	}
	return slices.Contains(r.Policy.Central.Locked, finding.Tier) || !slices.Contains(tiers, finding.Tier)
}
