package gate

import (
	"cmp"
	"maps"
	"slices"

	"github.com/provenancegate/provenance-gate/provenance"
)

// approvals applies a pull request's reviews to its files.
type approvals struct {
	policy  Policy
	repair  bool
	pr      PullRequest
	history history
	// commissioners asked an agent to open the pull request. requesters may have, or asked for later work on it.
	commissioners, requesters []Account
	ignored                   map[ignoredKey][]string
}

type ignoredKey struct {
	review int // an index into pr.Reviews
	reason Reason
}

func newApprovals(r Report, h history) *approvals {
	a := &approvals{policy: r.Policy, repair: r.Repair, history: h, ignored: map[ignoredKey][]string{}}
	if r.PullRequest != nil {
		a.pr = *r.PullRequest
	}
	a.requesters = slices.Clone(a.pr.Requesters)
	if !a.pr.OpenedByAgent {
		return a
	}
	a.commissioners = slices.Clone(a.pr.Commissioners)
	for i, c := range slices.Concat(r.Commits, r.Earlier) {
		switch {
		case len(c.Evidence) == 0 || c.Suggestion:
		case i == 0 || a.isOpenersWork(c):
			a.commissioners = append(a.commissioners, c.CoAuthors...)
		default:
			a.requesters = append(a.requesters, c.CoAuthors...)
		}
	}
	slices.SortFunc(a.commissioners, func(x, y Account) int { return cmp.Or(cmp.Compare(x.Login, y.Login), cmp.Compare(x.ID, y.ID)) })
	a.commissioners = slices.Compact(a.commissioners)
	return a
}

// isOpenersWork reports whether a commit itself names the agent that opened the pull request. Where the facts don't
// say which agent that is, any will do.
func (a *approvals) isOpenersWork(c Commit) bool {
	namesOpener := func(e provenance.Evidence) bool { return !isInferred(e) && e.Agent == a.pr.OpeningAgent }
	return a.pr.OpeningAgent == "" || slices.ContainsFunc(c.Evidence, namesOpener)
}

// involved is someone who isn't independent of a file, and why.
type involved struct {
	Account
	reason Reason
}

// involvedIn lists who can't approve a file. unnamed is set when someone who belongs on the list may be missing.
func (a *approvals) involvedIn(f *File) (list []involved, unnamed bool) {
	if !a.policy.Approval.Independent {
		return nil, false
	}
	seen := map[Account]bool{{}: true} // the zero account is nobody
	add := func(reason Reason, accounts ...Account) {
		for _, who := range accounts {
			if !seen[who] {
				seen[who] = true
				list = append(list, involved{who, reason})
			}
		}
	}
	add(ReasonOpened, a.pr.Author)
	add(ReasonCommissioned, a.commissioners...)
	add(ReasonCommissioned, a.requesters...)
	unnamed = a.pr.OpenedByAgent && len(a.commissioners) == 0
	for _, sha := range slices.Concat(f.Commits, f.Earlier) {
		c, ok := a.history[sha]
		if ok && !c.Suggestion && len(c.EvidenceFor(f.FileFacts)) > 0 {
			add(ReasonAuthored, c.Author)
			add(ReasonAuthored, c.CoAuthors...)
			unnamed = unnamed || c.Unidentified
		}
	}
	return list, unnamed
}

// apply records whose approval a file needs and has, and clears it when that is enough.
func (a *approvals) apply(f *File) {
	if f.Decision != Review && f.Decision != Notify {
		return
	}
	excluded, unnamed := a.involvedIn(f)
	extra := 0
	if unnamed {
		extra = 1 // one of the approvers may be the involved person whose name is missing
	}
	f.Needs = a.policy.needs(f, extra)
	if a.repair {
		f.Needs = []Need{{Circle: Admins, From: []Approver{}, Count: max(a.policy.Approval.Count, 1) + extra}}
	}
	for _, who := range excluded {
		isOpeningAgent := a.pr.OpenedByAgent && who.reason == ReasonOpened
		if !isOpeningAgent {
			f.Excluded = append(f.Excluded, who.Login)
		}
	}
	f.Excluded = slices.Compact(slices.Sorted(slices.Values(f.Excluded)))
	if f.Decision == Notify {
		return
	}
	for i := range a.pr.Reviews {
		a.count(f, i, excluded)
	}
	slices.Sort(f.ApprovedBy)
	lacksApproval := slices.ContainsFunc(f.Needs, func(n Need) bool { return n.Have < n.Count })
	if len(f.ChangesRequestedBy) == 0 && !lacksApproval {
		f.Decision = Approved
	}
}

// count applies the review at index i to a file, or records why it is ignored.
func (a *approvals) count(f *File, i int, excluded []involved) {
	r := a.pr.Reviews[i]
	reason := a.disqualified(f, i)
	if r.State == ReviewChangesRequested {
		if reason == "" {
			f.ChangesRequestedBy = append(f.ChangesRequestedBy, r.Reviewer.Login)
		}
		return
	}
	reason = cmp.Or(reason, involvementOf(r.Reviewer, excluded), r.Flaw, uncovered(f, r))
	if reason != "" {
		key := ignoredKey{i, reason}
		a.ignored[key] = append(a.ignored[key], f.Path)
		return
	}
	f.ApprovedBy = append(f.ApprovedBy, r.Reviewer.Login)
	f.SelfApproved = f.SelfApproved || r.State == ReviewSelfApproved
	for n := range f.Needs {
		if a.countsFor(f.Needs[n], r) {
			f.Needs[n].Have++
		}
	}
}

// involvementOf says why a reviewer isn't independent, or returns "".
func involvementOf(reviewer Account, excluded []involved) Reason {
	for _, who := range excluded {
		if who.Is(reviewer) {
			return who.reason
		}
	}
	return ""
}

// disqualified says why a review, approving or rejecting, doesn't count for a file.
func (a *approvals) disqualified(f *File, i int) Reason {
	r := a.pr.Reviews[i]
	counts := slices.ContainsFunc(f.Needs, func(n Need) bool { return a.countsFor(n, r) })
	// A person may be behind a machine user's name, so its objection stands.
	mayBePerson := r.Person || r.MachineUser && (counts || r.State == ReviewChangesRequested)
	switch {
	case !slices.Contains([]ReviewState{ReviewApproved, ReviewSelfApproved, ReviewChangesRequested}, r.State):
		return ReasonDismissed
	case !mayBePerson:
		return ReasonNotPerson
	case r.State == ReviewSelfApproved && a.policy.Approval.Independent:
		return ReasonSelfApproval
	case r.State == ReviewSelfApproved && !r.Reviewer.Is(a.pr.Author):
		return ReasonNotAuthor
	case slices.ContainsFunc(a.pr.Reviews[i+1:], func(later ReviewFacts) bool { return a.supersedes(later, r) }):
		return ReasonSuperseded
	case r.Access != AccessWrite && r.Access != AccessAdmin:
		return ReasonNoAccess
	case !slices.ContainsFunc(f.Needs, func(n Need) bool { return n.admits(r) }):
		return ReasonNotApprover
	}
	return ""
}

// countsFor reports whether a reviewer's approval helps to meet a need. A machine user's does only where the policy
// itself names the login: a team or CODEOWNERS may hold it for other reasons.
func (a *approvals) countsFor(n Need, r ReviewFacts) bool {
	if !r.MachineUser {
		return n.admits(r)
	}
	login, naming := approverOf(r.Reviewer), a.policy
	if n.Source == Central {
		naming = a.policy.centralAlone()
	}
	return n.Circle == Listed && slices.Contains(n.From, login) && slices.Contains(naming.Approvers(), login)
}

// supersedes reports whether a later answer replaces an earlier one. Only the author's comments are answers.
func (a *approvals) supersedes(later, earlier ReviewFacts) bool {
	return later.Reviewer.Is(earlier.Reviewer) && (later.State != ReviewSelfApproved || later.Reviewer.Is(a.pr.Author))
}

// uncovered says why a review didn't see a file as it is now, or returns "".
func uncovered(f *File, r ReviewFacts) Reason {
	switch {
	case slices.Contains(f.CoveredBy, r.ID):
		return ""
	case slices.Contains(f.ChangedSince, r.ID):
		return ReasonChanged
	}
	return ReasonNotReviewed
}

func (a *approvals) ignoredList() []IgnoredApproval {
	keys := slices.Collect(maps.Keys(a.ignored))
	slices.SortFunc(keys, func(x, y ignoredKey) int { return cmp.Or(x.review-y.review, cmp.Compare(x.reason, y.reason)) })
	list := make([]IgnoredApproval, len(keys))
	for i, key := range keys {
		r := a.pr.Reviews[key.review]
		list[i] = IgnoredApproval{r.ID, r.Reviewer.Login, key.reason, sortedSet(a.ignored[key])}
	}
	return list
}
