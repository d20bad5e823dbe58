package audit

import (
	"fmt"
	"slices"
	"time"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/provenance"
)

// This file shares out the verdict on a pull request, which is about its whole diff, among the commits that landed.

// The notes on a file.
const (
	noteAltered  = "what landed differs from the pull request's version"
	noteUndone   = "the pull request undid this change before it was merged"
	noteAllowed  = "the gate's rules allowed it at the time of the merge"
	noteUnshown  = "the change landed with the pull request, but is not in its diff"
	noteLost     = "part of the pull request's history can't be read, so it may be an agent's"
	noteNoCommit = "the records don't show which commit was approved"
	noteFormer   = "the policy before the push held it"
)

// mergedEntries returns an entry for each commit. Every file that the gate's rules held is in at least one.
func (a *auditor) mergedEntries(m *merge, commits []*gather.Landed) (entries []Entry) {
	var pushed []*gather.Landed
	for len(commits) > 0 && !slices.Contains(m.landed, commits[0].Landing.SHA) { // it was on the branch already
		pushed, commits = append(pushed, commits[0]), commits[1:]
	}
	for _, l := range commits {
		entries = append(entries, a.mergedEntry(m, l))
	}
	for _, judged := range m.report.Files {
		isListed := slices.ContainsFunc(entries, func(e Entry) bool { return e.has(judged.Path) })
		if judged.Decision != gate.Allow && !isListed && len(commits) > 0 {
			i := lastToTouch(commits, judged.Path)
			m.addTo(&entries[i], judged, commits[i].Current[judged.Path])
		}
	}
	for i := range entries {
		m.addRefusals(&entries[i])
	}
	return append(a.pushedEntries(pushed), entries...)
}

// mergedEntry lists the files of one commit that the policy holds by that commit alone.
func (a *auditor) mergedEntry(m *merge, l *gather.Landed) Entry {
	entry := a.ownEntry(l, Unapproved, func(facts *gate.Facts) {
		facts.Today, facts.Inferred = gate.Date(m.pull.MergedAt.UTC().Format(time.DateOnly)), m.report.Inferred
		facts.Commits[0].VerifiedBot = m.verifiedBot(l.SHA)
	})
	entry.setPull(m.pull)
	isSquash := len(m.landed) == 1 && l.ID == m.pull.MergeCommit && len(l.Raw.Parents) == 1
	own := entry.Files
	entry.Files = nil
	for _, f := range own {
		judged, isInDiff := m.fileAt(f.Path)
		isGated := isInDiff && judged.Decision != gate.Allow
		isAltered := m.alters(f.File) || isInDiff && m.alters(judged)
		switch {
		case isGated && isSquash && !isAltered: // its message doesn't say who wrote which file, so the pull request's file is listed
			continue
		case isGated:
			f = m.withVerdict(f, judged)
		case isAltered:
			f.Note = noteAltered
		case isInDiff && m.clears(judged, f):
			continue
		case isInDiff:
			f.Outcome, f.Note = Notify, noteAllowed
		case touches(m.changed, f.Path) && f.Decision.Holds():
			f.Outcome, f.Note = Unknown, noteUnshown
		case !touches(m.changed, f.Path):
			f.Outcome, f.Note = Notify, noteUndone
		}
		entry.Files = append(entry.Files, f)
	}
	return entry
}

func (e Entry) has(path string) bool {
	return slices.ContainsFunc(e.Files, func(f File) bool { return f.Path == path })
}

// lastToTouch returns the index of the newest commit that changed a path, or else of the newest of all.
func lastToTouch(commits []*gather.Landed, path string) int {
	for i, l := range slices.Backward(commits) {
		if _, touched := l.Current[path]; touched {
			return i
		}
	}
	return len(commits) - 1
}

// verifiedBot returns the bot that GitHub verified for a commit or, for a copy, for all of the pull request's commits.
func (m *merge) verifiedBot(sha gate.SHA) string {
	var bots []string
	for _, c := range m.report.Commits {
		if c.SHA == sha {
			return c.VerifiedBot
		}
		bots = append(bots, c.VerifiedBot)
	}
	bots = distinct(bots)
	if len(bots) == 1 {
		return bots[0]
	}
	return ""
}

// fileAt finds a file in the pull request's diff, by either of its names.
func (m *merge) fileAt(path string) (gate.File, bool) {
	i := slices.IndexFunc(m.report.Files, func(f gate.File) bool { return f.Path == path || f.OldPath == path })
	if i < 0 {
		return gate.File{}, false
	}
	return m.report.Files[i], true
}

// clears reports whether the pull request's commits show that an allowed file is no agent's.
// A squash's trailer marks all of its files, also those that a person wrote.
func (m *merge) clears(judged gate.File, landed File) bool {
	hasAgentCommit := slices.ContainsFunc(m.report.Commits, func(c gate.Commit) bool { return c.Origin == provenance.Agent })
	return judged.Origin != provenance.Agent && (landed.Origin != provenance.Agent || hasAgentCommit)
}

// addTo lists a file of the pull request under a landed commit, which gains the evidence that it lacks.
func (m *merge) addTo(e *Entry, judged gate.File, stillAtHead bool) {
	for _, c := range slices.Concat(m.report.Commits, m.report.Earlier) {
		if !slices.Contains(judged.Commits, c.SHA) && !slices.Contains(judged.Earlier, c.SHA) {
			continue
		}
		for _, evidence := range c.EvidenceFor(judged.FileFacts) {
			if !slices.Contains(e.Evidence, evidence) {
				e.Evidence = append(e.Evidence, evidence)
			}
		}
	}
	if len(e.Evidence) > 0 {
		e.Origin, e.Agents = provenance.Agent, provenance.Agents(e.Evidence)
	}
	f := File{File: judged, StillAtHead: stillAtHead}
	f.Commits, f.Earlier = []gate.SHA{e.SHA}, nil
	if len(f.Noted) > 0 {
		f.Noted = f.Commits
	}
	e.Files = append(e.Files, m.withVerdict(f, judged))
}

// withVerdict gives a landed file the verdict on that file in the pull request.
func (m *merge) withVerdict(f File, judged gate.File) File {
	landed := f.Decision
	f.Decision, f.Needs, f.Excluded = judged.Decision, judged.Needs, judged.Excluded
	f.ApprovedBy, f.SelfApproved, f.ChangesRequestedBy = judged.ApprovedBy, judged.SelfApproved, judged.ChangesRequestedBy
	doubt := m.doubtAbout(judged)
	switch {
	case m.alters(f.File) || m.alters(judged): // the verdict is on other content, so it clears nothing
		f.Outcome, f.Note = Unapproved, noteAltered
		f.ApprovedBy, f.SelfApproved = []string{}, false
		switch {
		case landed == gate.Block:
			f.Decision, f.Needs = gate.Block, nil
		case !f.Decision.Holds():
			f.Decision, f.Needs = gate.Review, nil
		}
	case judged.Decision == gate.Notify:
		f.Outcome, f.Needs = Notify, nil
	case judged.Decision == gate.Approved:
		f.Outcome = Approved
	case doubt != "":
		f.Outcome, f.Note = Unknown, doubt
	default:
		f.Outcome = Unapproved
	}
	return f
}

// alters reports whether the merge brought other content than the pull request had, under either of a file's names.
func (m *merge) alters(f gate.File) bool {
	return touches(m.altered, f.Path) || touches(m.altered, f.OldPath)
}

// doubtAbout says which missing record could have cleared a held file, or returns "".
func (m *merge) doubtAbout(f gate.File) string {
	pr := m.report.PullRequest
	if f.Decision != gate.Review || len(f.ChangesRequestedBy) > 0 {
		return ""
	}
	if pr.HistoryLost && f.Origin == provenance.Unknown {
		return noteLost
	}
	for _, refused := range m.report.IgnoredApprovals {
		if !slices.Contains(refused.Paths, f.Path) {
			continue
		}
		if refused.Reason == gate.ReasonUnknownCommit {
			return noteNoCommit
		}
		isIndependent := !slices.Contains(f.Excluded, refused.Reviewer)
		team := unreadableTeam(f, pr)
		if team != "" && isIndependent && refused.Reason == gate.ReasonNotApprover {
			return fmt.Sprintf(`the team %s can't be read; use a token with the permission "organization members: read"`, team)
		}
	}
	return ""
}

// unreadableTeam returns a team that could approve a file and that the token can't see, or "".
func unreadableTeam(f gate.File, pr *gate.PullRequest) gate.Approver {
	for _, team := range pr.UnreadableTeams {
		if slices.ContainsFunc(f.Needs, func(n gate.Need) bool { return slices.Contains(n.From, team) }) {
			return team
		}
	}
	return ""
}

// addRefusals records the approvals that don't count for an entry's files.
func (m *merge) addRefusals(e *Entry) {
	for _, refused := range m.report.IgnoredApprovals {
		refused.Paths = slices.DeleteFunc(slices.Clone(refused.Paths), func(path string) bool { return !e.has(path) })
		if len(refused.Paths) == 0 {
			continue
		}
		e.IgnoredApprovals = append(e.IgnoredApprovals, refused)
		if refused.Reason == gate.ReasonChanged || refused.Reason == gate.ReasonNotReviewed {
			e.ApprovedEarlierBy = distinct(append(e.ApprovedEarlierBy, refused.Reviewer))
		}
	}
}
