package gate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/glob"
	"github.com/provenancegate/provenance-gate/gate/surface"
	"github.com/provenancegate/provenance-gate/provenance"
)

// Decide judges a change. It doesn't modify facts, and the same facts give the same report.
func Decide(facts Facts) Report {
	policy := facts.Policy.asOf(facts.Today)
	r := Report{
		Schema: schema, Verdict: VerdictPass, Base: facts.Base, Head: facts.Head, Uncommitted: facts.Uncommitted,
		Files: make([]File, len(facts.Files)), Warnings: nonNil(facts.Warnings), Inferred: nonNil(facts.Inferred),
		Repair: facts.Repair, Policy: policy, PolicyDigest: policy.digest(),
		RulesDigest: facts.RulesDigest, ToolVersion: facts.ToolVersion,
	}
	if facts.PullRequest != nil {
		pr := *facts.PullRequest
		pr.Commissioners, pr.Reviews, pr.UnreadableTeams = nonNil(pr.Commissioners), nonNil(pr.Reviews), nonNil(pr.UnreadableTeams)
		r.PullRequest = &pr
	}
	h := attribute(&r, facts)
	a := newApprovals(r, h)
	for i, f := range facts.Files {
		file := &r.Files[i]
		*file = r.judge(f, h.writersOf(f))
		a.apply(file)
		if file.Decision.Holds() {
			r.Verdict = r.Verdict.Worse(Verdict(file.Decision))
		}
	}
	if !slices.IsSortedFunc(r.Files, byPath) {
		slices.SortStableFunc(r.Files, byPath)
	}
	r.IgnoredApprovals = a.ignoredList()
	return r
}

func byPath(a, b File) int { return strings.Compare(a.Path, b.Path) }

// judge applies the policy to one file, before approvals.
func (r *Report) judge(f FileFacts, w writers) File {
	f.Commits, f.Findings = nonNil(f.Commits), append([]Finding{}, f.Findings...)
	file := File{FileFacts: f, Origin: w.origin(), Agents: w.agents, Decision: Allow, ApprovedBy: []string{}}
	historyLost := r.PullRequest != nil && r.PullRequest.HistoryLost && len(f.Findings) > 0
	if historyLost && file.Origin != provenance.Agent {
		file.Origin = provenance.Unknown
	}
	for i := range f.Findings {
		finding := &f.Findings[i]
		finding.Via, finding.Effects = nonNil(finding.Via), nonNil(finding.Effects)
		finding.Decision, finding.Exception = w.decision(r.Policy, finding.Tier), ""
		if historyLost {
			// Nobody can restore a lost commit, so the doubt alone must not block.
			doubt := r.Policy.decision(provenance.Agent, finding.Tier)
			if doubt == Block {
				doubt = Review
			}
			finding.Decision = stricter(finding.Decision, doubt)
		}
		if guardsGate(finding.Rule) {
			finding.Decision = stricter(finding.Decision, Review)
		}
		if e, ok := r.Policy.exceptionFor(f.PathOf(*finding), finding.Rule); ok {
			finding.Decision, finding.Exception = Allow, e.Reason
			if guardsGate(finding.Rule) {
				finding.Decision = Review
			}
		}
		file.Decision = stricter(file.Decision, finding.Decision)
	}
	slices.SortStableFunc(f.Findings, func(a, b Finding) int {
		return cmp.Or(slices.Index(policyDecisions, b.Decision)-slices.Index(policyDecisions, a.Decision), b.Tier.Rank()-a.Tier.Rank())
	})
	return file
}

// guardsGate reports whether a rule covers the gate's own files, which always need a review.
func guardsGate(rule surface.RuleID) bool {
	return rule == surface.RuleGatePolicy || rule == surface.RuleGateWorkflow || rule == surface.RuleGateCodeowners
}

// exceptionFor matches in exact case, so that an exception never covers more than it says.
func (p Policy) exceptionFor(path string, rule surface.RuleID) (Exception, bool) {
	for _, e := range p.Exceptions {
		if !e.Expired && (e.Rule == "" || e.Rule == rule) && glob.Match(e.Glob, path) {
			return e, true
		}
	}
	return Exception{}, false
}
