package gate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

// needs lists the sets of approvers for a file. Each path of it, and each matching entry of the policy's paths, is
// satisfied separately, so that one approval can't stand for unrelated owners. A locked finding also needs those whom
// the central policy names. extra is added to each count.
func (p Policy) needs(f *File, extra int) []Need {
	var needs []Need
	guardsGate, done := f.guardsGate(), map[findingKind]bool{}
	add := func(under Policy, source Source, finding Finding) {
		path := f.PathOf(finding)
		for _, from := range under.approversOf(path, finding, p.Paths) {
			need := newNeed(from, f.Owners[path], max(under.Approval.Count, 1)+extra)
			need.Source = source
			if need.Circle == Listed && len(need.From) == 0 && guardsGate {
				need.Circle = Admins // or the file that would name an owner could never change
			}
			needs = withNeed(needs, need)
		}
	}
	for _, finding := range f.Findings {
		kind := kindOf(finding)
		needsNobody := finding.Decision == Allow || finding.Decision == Notify && f.Decision != Notify
		if done[kind] || needsNobody {
			continue
		}
		done[kind] = true
		if finding.Locked {
			add(p.centralAlone(), Central, finding)
		}
		add(p, "", finding)
	}
	return needs
}

// withNeed adds a need. Two for the same people become the stricter one.
func withNeed(needs []Need, need Need) []Need {
	i := slices.IndexFunc(needs, func(n Need) bool { return n.Circle == need.Circle && slices.Equal(n.From, need.From) })
	if i < 0 {
		return append(needs, need)
	}
	needs[i].Count, needs[i].Source = max(needs[i].Count, need.Count), cmp.Or(needs[i].Source, need.Source)
	return needs
}

// approversOf returns the "from" lists that govern a finding. listed are all the paths that findings came from.
func (p Policy) approversOf(path string, finding Finding, listed []SensitivePath) (lists [][]Approver) {
	for _, entry := range p.governing(path, finding, listed) {
		if len(entry.From) > 0 {
			lists = append(lists, entry.From)
		}
	}
	if lists == nil {
		return [][]Approver{p.Approval.From}
	}
	return lists
}

// governing returns the entries of the policy's paths that apply to a finding: those that match its file, or the listed
// file that runs it.
func (p Policy) governing(path string, finding Finding, listed []SensitivePath) []SensitivePath {
	runner := cmp.Or(listedRunner(finding), path)
	matches := func(entry SensitivePath) bool { return entry.Matches(path) || entry.Matches(runner) }
	matching := filter(p.Paths, matches)
	if len(matching) > 0 || finding.Rule != surface.RulePolicyPath {
		return matching
	}
	if slices.ContainsFunc(listed, matches) && !mayPassForAnother.MatchString(runner) {
		return nil // only the repository lists it
	}
	return p.Paths // some file system reads the name as a listed one, and it isn't known which
}

// mayPassForAnother matches a path that some file system reads as a different one, apart from the letter case.
var mayPassForAnother = lazyregexp.New(`[^ -}]|[:\\]|[. ](/|$)`)

// listedRunner returns the file among the policy's paths that runs a finding's file, or "".
func listedRunner(finding Finding) string {
	if finding.Rule == surface.RulePolicyPath && len(finding.Via) > 0 {
		return finding.Via[0]
	}
	return ""
}

func newNeed(from, owners []Approver, count int) Need {
	if len(from) == 0 {
		return Need{Circle: Writers, From: sortedSet(slices.Clone(owners)), Count: count}
	}
	named := slices.DeleteFunc(slices.Clone(from), func(a Approver) bool { return a == Codeowners })
	if len(named) < len(from) {
		named = append(named, owners...)
	}
	return Need{Circle: Listed, From: sortedSet(named), Count: count}
}

// admits reports whether a reviewer with write access is in the need's circle.
func (n Need) admits(r ReviewFacts) bool {
	switch n.Circle {
	case Writers:
		return true
	case Admins:
		return r.Access == AccessAdmin
	}
	login := approverOf(r.Reviewer)
	return slices.ContainsFunc(n.From, func(a Approver) bool { return a == login || slices.Contains(r.Teams, a) })
}

func approverOf(who Account) Approver { return Approver("@" + strings.ToLower(who.Login)) }
