package render

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/audit"
	"github.com/provenancegate/provenance-gate/gate/internal/plural"
	"github.com/provenancegate/provenance-gate/provenance"
)

// This file holds the sentences that all formats of the audit share.

// auditHeadline answers whether anything landed without a valid approval. It says "no" only where that was checked.
func auditHeadline(a audit.Result) string {
	s := a.Summary
	missed := s.Outcomes[audit.Unapproved] + s.Outcomes[audit.DirectPush]
	holds := plural.Count(s.Holds, "held change")
	unknown := s.Outcomes[audit.Unknown]
	var headline string
	switch {
	case s.Commits == 0:
		headline = "No commit was read"
	case missed > 0:
		headline = fmt.Sprintf("%s of %s landed without a valid approval", plural.Number(missed), holds)
	case unknown > 0 && !a.AskedGitHub:
		headline = holds + " landed; approvals weren't checked"
	case unknown > 0:
		headline = fmt.Sprintf("The outcome of %s of %s is unknown", plural.Number(unknown), holds)
	case s.Holds > 0:
		headline = fmt.Sprintf("%s of %s had a valid approval", plural.Number(s.Holds), holds)
	case s.AgentCommits == 0:
		headline = "No agent commit was recognised in " + plural.Count(s.Commits, "commit")
	case !a.AskedGitHub:
		headline = "Git alone shows no held change in " + plural.Count(s.AgentCommits, "agent commit")
	default:
		headline = "The policy holds nothing in " + plural.Count(s.AgentCommits, "agent commit")
	}
	if failed := len(auditFailures(a)); failed > 0 {
		headline += "; " + plural.Count(failed, "repository") + " couldn't be read"
	}
	return headline
}

// auditFailures returns a line for each repository that couldn't be read.
func auditFailures(a audit.Result) (lines []string) {
	if a.Organisation == nil {
		return nil
	}
	for _, failure := range a.Organisation.Failed {
		lines = append(lines, failure.Repository+": "+failure.Error)
	}
	return lines
}

// auditScope says what was read, and when.
func (v voice) auditScope(a audit.Result) string {
	var parts []string
	if o := a.Organisation; o != nil {
		parts = append(parts, plural.Count(len(o.Audited), "repository")+" of "+v.code(o.Name))
		if len(o.Archived) > 0 {
			parts = append(parts, plural.Number(len(o.Archived))+" archived and skipped")
		}
	}
	if a.Repository != "" {
		parts = append(parts, v.code(a.Repository))
	}
	if a.Base != "" {
		parts = append(parts, "after "+v.code(a.Base.Short()))
	}
	if a.Head != "" {
		parts = append(parts, "head "+v.code(a.Head.Short()))
	}
	if !a.Since.IsZero() {
		parts = append(parts, "since "+a.Since.Format(time.DateOnly))
	}
	if !a.Until.IsZero() {
		parts = append(parts, "until "+a.Until.Format(time.DateOnly))
	}
	return strings.Join(append(parts, "audited on "+string(a.Date)), " · ")
}

func auditCounts(s audit.Summary) string {
	commits := plural.Count(s.Commits, "commit")
	return fmt.Sprintf("%s, %s by agents. %s", commits, plural.Number(s.AgentCommits), capitalised(outcomeCounts(s.Tally)))
}

// outcomeCounts words a tally, as in "3 held (1 unapproved, 2 approved), 4 notify only".
func outcomeCounts(t audit.Tally) string {
	var held []string
	for _, outcome := range audit.Outcomes {
		n := t.Outcomes[outcome]
		if n > 0 && outcome != audit.Notify {
			held = append(held, plural.Number(n)+" "+string(outcome))
		}
	}
	text := plural.Number(t.Holds) + " held"
	if len(held) > 0 {
		text += " (" + strings.Join(held, ", ") + ")"
	}
	if n := t.Outcomes[audit.Notify]; n > 0 {
		text += ", " + plural.Number(n) + " notify only"
	}
	return text
}

// groupsShown is how many groups of each of the summary's lists people are shown. JSON has them all.
const groupsShown = 10

// breakdown is one of the summary's lists, cut to its first groups.
type breakdown struct {
	// By is what the groups are, such as "agent".
	By     string
	Groups []audit.Group
	More   int
}

func breakdowns(s audit.Summary) (all []breakdown) {
	for _, b := range []breakdown{
		{By: "repository", Groups: s.ByRepository}, {By: "agent", Groups: s.ByAgent}, {By: "rule", Groups: s.ByRule},
		{By: "effect", Groups: s.ByEffect}, {By: "path", Groups: s.ByPath},
	} {
		shown := min(len(b.Groups), groupsShown)
		if shown > 0 {
			all = append(all, breakdown{By: b.By, Groups: b.Groups[:shown], More: len(b.Groups) - shown})
		}
	}
	return all
}

// auditSection is some entries under a title.
type auditSection struct {
	title   string
	entries []audit.Entry
}

var outcomeTitles = map[audit.Outcome]string{
	audit.Unapproved: "Merged without a valid approval",
	audit.DirectPush: "Pushed without a pull request",
	audit.Unknown:    "Outcome unknown",
	audit.Approved:   "Approved",
	audit.Notify:     "Notify only, not held",
}

// auditSections sorts the entries by outcome, the gravest first.
func auditSections(a audit.Result) (sections []auditSection) {
	for _, outcome := range audit.Outcomes {
		entries := slices.DeleteFunc(slices.Clone(a.Entries), func(e audit.Entry) bool { return e.Outcome != outcome })
		if len(entries) > 0 {
			sections = append(sections, auditSection{outcomeTitles[outcome], entries})
		}
	}
	return sections
}

// landedWriter says who wrote an entry's files.
func (v voice) landedWriter(e audit.Entry) string {
	first := e.Files[0].File
	if i := slices.IndexFunc(e.Files, func(f audit.File) bool { return f.Origin == provenance.Agent }); i >= 0 {
		first = e.Files[i].File
	}
	if first.Origin == provenance.Unknown {
		return "an unknown writer"
	}
	return v.writer(first, commitIndex{e.SHA: e.Commit})
}

// approval says who approved an entry, or returns "".
func (v voice) approval(e audit.Entry) string {
	switch {
	case e.Outcome != audit.Approved:
		return ""
	case slices.ContainsFunc(e.Files, func(f audit.File) bool { return f.SelfApproved }):
		return "self-approved by " + v.logins(e.ApprovedBy)
	}
	return "approved by " + v.logins(e.ApprovedBy)
}

func (v voice) entry(a audit.Result, e audit.Entry) string {
	text := e.Date.Format(time.DateOnly)
	if a.Organisation != nil {
		text += " in " + v.code(e.Repository)
	}
	text += " by " + v.landedWriter(e)
	switch {
	case e.PullRequest > 0:
		text += " · pull request " + v.code(fmt.Sprintf("#%d", e.PullRequest))
	case e.DirectPush != nil:
		text += " · direct push"
	}
	if approval := v.approval(e); approval != "" {
		text += ", " + approval
	}
	return text
}

func (v voice) landedFile(f audit.File) string {
	text := v.change(f.FileFacts) + "; " + v.gistBeside(assessmentOf(f.File))
	if !f.StillAtHead {
		text += " (changed or reverted since)"
	}
	return text
}

func gravestLanded(files []audit.File) []audit.File {
	return slices.SortedStableFunc(slices.Values(files), func(a, b audit.File) int {
		if a.Outcome != b.Outcome {
			return a.Outcome.Compare(b.Outcome)
		}
		return byNews(assessmentOf(a.File), assessmentOf(b.File))
	})
}

// grounds says why a file has its outcome, where the entry's line doesn't.
func (v voice) grounds(e audit.Entry, f audit.File) (lines []string) {
	switch {
	case f.Note != "":
		lines = append(lines, v.prose(capitalised(f.Note)))
	case f.Decision == gate.Block:
		lines = append(lines, "The policy blocks it, and no approval clears a block")
	case f.Outcome == audit.Unapproved:
		lines = append(lines, v.lacked(f.File)...)
	case f.Outcome != e.Outcome:
		lines = append(lines, capitalised(v.outcome(f.File)))
	}
	for _, refused := range e.IgnoredApprovals {
		if slices.Contains(refused.Paths, f.Path) {
			reason, _, _ := strings.Cut(reasonPhrases[refused.Reason], ";") // it is too late for the advice that follows
			lines = append(lines, "The approval of "+v.code("@"+refused.Reviewer)+" doesn't count: "+reason)
		}
	}
	return lines
}

// lacked says what a file still awaited when it was merged.
func (v voice) lacked(f gate.File) (lines []string) {
	objectors := f.ChangesRequestedBy
	f.ChangesRequestedBy = nil
	if needs := v.needs(f, nil); needs != "" {
		lines = append(lines, "It lacked "+needs)
	}
	if len(objectors) > 0 {
		lines = append(lines, v.logins(objectors)+" had requested changes")
	}
	return lines
}
