package gate

import (
	"slices"
	"strings"
)

// Decide judges a change. It doesn't modify facts, and the same facts give the same report.
func Decide(facts Facts) Report {
	policy := facts.Policy.orClosed().asOf(facts.Today)
	r := Report{
		Schema: schema, Verdict: VerdictPass, Base: facts.Base, Head: facts.Head, Uncommitted: facts.Uncommitted,
		Files: make([]File, len(facts.Files)), Warnings: nonNil(facts.Warnings), Inferred: nonNil(facts.Inferred),
		Repair: facts.Repair, KeepsExtends: facts.KeepsExtends, Policy: policy, PolicyDigest: policy.Digest(),
		RulesDigest: facts.RulesDigest, ToolVersion: facts.ToolVersion,
	}
	if facts.PullRequest != nil {
		pr := *facts.PullRequest
		pr.Commissioners, pr.Reviews, pr.UnreadableTeams = nonNil(pr.Commissioners), nonNil(pr.Reviews), nonNil(pr.UnreadableTeams)
		r.PullRequest = &pr
	}
	h := attribute(&r, facts)
	a := newApprovals(r, h)
	used := newUsedEntries()
	for i, f := range facts.Files {
		file := &r.Files[i]
		*file = r.judge(f, h, used)
		a.apply(file)
		file.cut()
		if file.Decision.Holds() {
			r.Verdict = r.Verdict.Worse(Verdict(file.Decision))
		}
	}
	if !slices.IsSortedFunc(r.Files, byPath) {
		slices.SortStableFunc(r.Files, byPath)
	}
	r.IgnoredApprovals = a.ignoredList()
	r.Policy = r.trimmed(used)
	return r
}

func byPath(a, b File) int { return strings.Compare(a.Path, b.Path) }
