package gate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface"
)

// needs lists the sets of approvers for a file. Each path of it, and each matching entry of the policy's paths, is
// satisfied separately, so that one approval can't stand for unrelated owners.
func (p Policy) needs(f *File, count int) []Need {
	var needs []Need
	guardsGate, done := f.guardsGate(), map[findingKind]bool{}
	for _, finding := range f.Findings {
		kind := kindOf(finding)
		if done[kind] || finding.Decision == Allow || finding.Decision == Notify && f.Decision != Notify {
			continue
		}
		done[kind] = true
		path := f.PathOf(finding)
		for _, from := range p.approversOf(path, finding) {
			need := newNeed(from, f.Owners[path], count)
			if need.Circle == Listed && len(need.From) == 0 && guardsGate {
				need.Circle = Admins // or the file that would name an owner could never change
			}
			if !slices.ContainsFunc(needs, func(n Need) bool { return n.Circle == need.Circle && slices.Equal(n.From, need.From) }) {
				needs = append(needs, need)
			}
		}
	}
	return needs
}

// approversOf returns the "from" lists that govern a finding. A file that a listed path runs answers to its list.
func (p Policy) approversOf(path string, finding Finding) (lists [][]Approver) {
	runner := cmp.Or(listedRunner(finding), path)
	matching := slices.DeleteFunc(slices.Clone(p.Paths), func(entry SensitivePath) bool { return !entry.Matches(path) && !entry.Matches(runner) })
	if len(matching) == 0 && finding.Rule == surface.RulePolicyPath {
		matching = p.Paths // the name only passes for a listed one on some file system, and could be any entry's
	}
	for _, entry := range matching {
		if len(entry.From) > 0 {
			lists = append(lists, entry.From)
		}
	}
	if lists == nil {
		return [][]Approver{p.Approval.From}
	}
	return lists
}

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
