package gate

import (
	"cmp"
	"slices"

	"github.com/provenancegate/provenance-gate/gate/internal/glob"
	"github.com/provenancegate/provenance-gate/gate/surface"
	"github.com/provenancegate/provenance-gate/provenance"
)

// judge applies the policy to one file, before approvals.
func (r *Report) judge(f FileFacts, h history, used usedEntries) File {
	w := h.writersOf(f)
	f.Commits, f.Findings = nonNil(f.Commits), append([]Finding{}, f.Findings...)
	file := File{FileFacts: f, Origin: w.origin(), Agents: w.agents, Decision: Allow, ApprovedBy: []string{}}
	if len(f.Findings) == 0 {
		return file
	}
	file.Routes = routesOf(f)
	historyLost := r.PullRequest != nil && r.PullRequest.HistoryLost
	if historyLost && file.Origin != provenance.Agent {
		file.Origin = provenance.Unknown
	}
	j := fileJudge{
		policy: r.Policy, file: file.FileFacts, writers: w.list(len(r.Commits) > 0, historyLost), entries: map[string]entries{},
		used: used, guardsGate: f.guardsGate(),
		isPolicy: slices.ContainsFunc(f.Findings, func(finding Finding) bool { return finding.Rule == surface.RuleGatePolicy }),
	}
	central := j.forCentral(h, historyLost)
	for i := range f.Findings {
		finding := &f.Findings[i]
		finding.Via, finding.Effects = nonNil(finding.Via), nonNil(finding.Effects)
		finding.Source, finding.Locked = "", r.locks(*finding)
		j.decide(finding)
		if central != nil {
			central.overrule(finding)
		}
		file.Decision = stricter(file.Decision, finding.Decision)
	}
	slices.SortStableFunc(f.Findings, func(a, b Finding) int {
		return cmp.Or(b.Decision.rank()-a.Decision.rank(), b.Tier.Rank()-a.Tier.Rank())
	})
	return file
}

// guardsGate reports whether a rule covers the gate's own files, which always need a review.
func guardsGate(rule surface.RuleID) bool {
	return rule == surface.RuleGatePolicy || rule == surface.RuleGateWorkflow || rule == surface.RuleGateCodeowners
}

func (f FileFacts) guardsGate() bool {
	return slices.ContainsFunc(f.Findings, func(finding Finding) bool { return guardsGate(finding.Rule) })
}

// fileJudge decides the findings of one file.
type fileJudge struct {
	policy               Policy
	file                 FileFacts
	writers              []writer
	guardsGate, isPolicy bool
	// entries are by path, since a file may have very many findings and has few names.
	entries map[string]entries
	used    usedEntries
}

// forCentral returns a judge of the same file under the central policy alone, or nil if there is none.
func (j fileJudge) forCentral(h history, historyLost bool) *fileJudge {
	if j.policy.Central == nil {
		return nil
	}
	if j.policy.Central.LessEvidence {
		// Otherwise a repository could escape the central rules for people, by calling a person an agent.
		j.writers = slices.Concat(j.writers, h.writersWithoutEvidence(j.file).list(true, historyLost))
	}
	j.policy, j.entries = j.policy.centralAlone(), map[string]entries{}
	return &j
}

// overrule puts the central decision in place of the joined policy's, if it is the same, or is stricter and locked.
func (j *fileJudge) overrule(finding *Finding) {
	central := *finding
	j.decide(&central)
	central.Source, finding.Source = Central, Local
	isSame := central.Decision == finding.Decision && (central.Exception == "") == (finding.Exception == "")
	isStricter := central.Decision.rank() > finding.Decision.rank()
	if isSame || finding.Locked && isStricter {
		*finding = central
	}
}

// entries are the parts of a policy whose globs cover one path.
type entries struct {
	// overrides are indexes into the policy's.
	overrides  []int
	exceptions []Exception
	// coversRoutes holds the overrides whose "via" takes in the ways to the path.
	coversRoutes map[int]bool
}

func (j *fileJudge) entriesAt(path string) entries {
	found, known := j.entries[path]
	if known {
		return found
	}
	found.coversRoutes = map[int]bool{}
	for i, o := range j.policy.Overrides {
		if o.coversFile(j.file, path) && (o.raises() || !j.guardsGate) {
			found.overrides = append(found.overrides, i)
			found.coversRoutes[i] = o.coversRoutes(j.file.Routes[path], path)
		}
	}
	for _, e := range j.policy.Exceptions {
		// The letter case is exact, so that an exception never covers more than it says.
		if e.Repos == nil && glob.Match(e.Glob, path) {
			found.exceptions = append(found.exceptions, e)
		}
	}
	j.entries[path] = found
	return found
}

// decide sets a finding's decision. An exception wins over the table and the overrides.
func (j *fileJudge) decide(finding *Finding) {
	least := Allow
	if guardsGate(finding.Rule) {
		least = Review
	}
	finding.Decision, finding.Override, finding.Exception = least, nil, ""
	at := j.entriesAt(j.file.PathOf(*finding))
	for _, e := range at.exceptions {
		isOtherRule := e.Rule != "" && e.Rule != finding.Rule
		if isOtherRule || finding.Locked && e.Source != Central {
			continue
		}
		j.used.exceptions[e] = true // an expired one says why the finding is held now
		if !e.Expired {
			finding.Exception = e.Reason
			return
		}
	}
	matching := slices.DeleteFunc(slices.Clone(at.overrides), func(i int) bool {
		o := j.policy.Overrides[i]
		return !o.matches(*finding) || !o.matchesVia(*finding, at.coversRoutes[i])
	})
	j.applyTableAndOverrides(finding, matching)
}

// applyTableAndOverrides raises a finding's decision to the strictest among the file's writers, and records the override
// that changed it, if any. matching are indexes into the policy's overrides.
func (j *fileJudge) applyTableAndOverrides(finding *Finding, matching []int) {
	was := finding.Decision // becomes the decision without overrides
	rulings := make([]ruling, len(j.writers))
	for i, w := range j.writers {
		was = stricter(was, j.rule(w, finding.Tier, nil).decision)
		rulings[i] = j.rule(w, finding.Tier, matching)
		finding.Decision = stricter(finding.Decision, rulings[i].decision)
		j.markUsed(rulings[i])
	}
	if finding.Decision == was {
		return
	}
	isRaised := finding.Decision.rank() > was.rank()
	for _, r := range rulings {
		switch {
		case isRaised && r.decision == finding.Decision:
			finding.Override = j.policy.Overrides[r.raisedBy].applied(r.raisedBy, *finding, was)
			return
		case !isRaised && r.loweredBy != noOverride:
			finding.Override = j.policy.Overrides[r.loweredBy].applied(r.loweredBy, *finding, was)
			return
		}
	}
}

// ruling is the decision on a finding for one writer, with the indexes of the overrides that led to it.
type ruling struct {
	decision            Decision
	loweredBy, raisedBy int
}

const noOverride = -1

func (j *fileJudge) markUsed(r ruling) {
	for _, i := range []int{r.loweredBy, r.raisedBy} {
		if i != noOverride {
			j.used.overrides[j.policy.Overrides[i].Entry] = true
		}
	}
}

// rule looks a writer up in the table, and applies those of the matching overrides that are for it. Every "at-most"
// comes before any "at-least", so their order in the policy makes no difference.
func (j *fileJudge) rule(w writer, tier surface.Tier, matching []int) ruling {
	r := ruling{decision: j.policy.decision(w.row, tier), loweredBy: noOverride, raisedBy: noOverride}
	isTightened := j.policy.Central != nil && r.decision.rank() > j.policy.Central.Decisions[w.row][tier].rank()
	for _, i := range matching {
		o := j.policy.Overrides[i]
		if isTightened && o.Source == Central {
			continue // it lowers the central table, and must not undo a repository's stricter one
		}
		if !o.raises() && o.appliesTo(w) && o.AtMost.orBlock().rank() < r.decision.rank() {
			r.decision, r.loweredBy = o.AtMost, i
		}
	}
	for _, i := range matching {
		o := j.policy.Overrides[i]
		least := o.AtLeast.orBlock()
		if j.isPolicy && w.row == provenance.Human {
			least = looser(least, Review) // or nobody could add the exception that clears a block
		}
		if o.raises() && o.appliesTo(w) && least.rank() > r.decision.rank() {
			r.decision, r.raisedBy = least, i
		}
	}
	if w.isDoubt {
		r.decision = looser(r.decision, Review) // nobody can restore a lost commit, so the doubt alone must not block
	}
	return r
}
