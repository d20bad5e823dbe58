package render

import (
	"fmt"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/escape"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/plural"
	"github.com/provenancegate/provenance-gate/gate/surface"
	"github.com/provenancegate/provenance-gate/provenance"
)

// Comment says where a Markdown report is shown.
type Comment struct {
	// RepoURL and PullURL are the addresses of the repository and the pull request. Without them there are no links.
	RepoURL, PullURL string
	// Notes are sentences of ours that go under the heading.
	Notes []string
}

// The length of the comment at which each section must end, so that all fit in GitHub's 65,536 characters.
const (
	newsEnd    = 12_000
	ignoredEnd = 20_000
	heldEnd    = 42_000
	restEnd    = 45_000
	noticesEnd = 51_000
	clearedEnd = 55_000
	othersEnd  = 59_000
)

const (
	maxDetailed     = 20 // held files that are explained in full
	maxListed       = 300
	maxApproverSets = 3 // different sets of approvers named in the lead
)

var verdictIcons = map[gate.Verdict]string{gate.VerdictPass: "✅", gate.VerdictReview: "✋", gate.VerdictBlock: "⛔"}

// markdown builds one report. It avoids tables, where a "|" breaks out of a code span.
type markdown struct {
	strings.Builder
	voice
	Comment
	report  gate.Report
	commits commitIndex
	// told holds the sentences that the lead has said of a file by name, and explained the rules whose summary is given.
	told      map[statement]bool
	explained map[surface.RuleID]bool
}

// Markdown returns the report as a pull request comment, cut to fit GitHub's limit.
func Markdown(r gate.Report, c Comment) string {
	m := &markdown{voice: markdownVoice, Comment: c, report: r, commits: indexCommits(r)}
	m.told, m.explained = map[statement]bool{}, map[surface.RuleID]bool{}
	m.printf("### %s Provenance gate: %s\n\n", verdictIcons[r.Verdict], Headline(r))
	for _, note := range c.Notes {
		m.printf("> %s\n\n", note)
	}
	held := r.Held()
	assessments := gravestFirst(held)
	m.lead(assessments)
	sayNeeds := m.next(held)
	for _, step := range m.nextSteps(r) {
		m.printf("%s\n\n", step)
	}
	if len(r.IgnoredApprovals) > 0 {
		m.printf("**Approvals that don't count**\n\n")
		list(m, r.IgnoredApprovals, ignoredEnd, func(a gate.IgnoredApproval) string { return m.ignored(a) + m.sinceReview(a) })
	}
	m.held(assessments, sayNeeds)
	m.waysToUnblock(r.Policy, held, true)
	m.waysToUnblock(r.Policy, held, false)
	if notices := m.notices(r); len(notices) > 0 {
		list(m, notices, noticesEnd, func(notice string) string { return "⚠️ " + notice })
	}
	m.cleared()
	m.others()
	if r.Uncommitted != "" {
		m.printf("<sub>%s %s", m.scope(r), fileCounts(r))
	} else {
		m.printf("<sub>%s Checked at %s.", fileCounts(r), m.code(r.Head.Short()))
	}
	if r.PullRequest != nil {
		m.printf(" Comment `/provenance` to check again.")
	}
	if way := m.lastResort(r); way != "" {
		m.printf("<br>%s", way)
	}
	m.printf("</sub>\n")
	return m.String()
}

// MarkdownError returns the comment for a run that couldn't judge.
func MarkdownError(head git.SHA, err error) string {
	return fmt.Sprintf("### ⚠️ Provenance gate: error\n\nThe gate couldn't judge %s, so the pull request stays held.\n\n"+
		"> %s\n\nOnce that is fixed, comment `/provenance` to check again.\n", escape.Code(head.Short()), escape.Prose(err.Error()))
}

func (m *markdown) printf(format string, args ...any) { _, _ = fmt.Fprintf(m, format, args...) }

// list writes as many items as fit before the report reaches end bytes.
func list[T any](m *markdown, items []T, end int, show func(T) string) {
	for i, item := range items {
		text := "- " + show(item) + "\n"
		if m.Len()+len(text) > end || i == maxListed {
			m.leftOut(len(items) - i)
			break
		}
		m.WriteString(text)
	}
	m.WriteString("\n")
}

// leftOut ends a list that has more items than fit.
func (m *markdown) leftOut(count int) {
	m.printf("- … and %s, listed in the JSON report\n", plural.Count(count, "other"))
}

func (m *markdown) filter(keep func(*gate.File) bool) (files []gate.File) {
	for i := range m.report.Files {
		if f := &m.report.Files[i]; keep(f) {
			files = append(files, *f)
		}
	}
	return files
}

// cleared lists the sensitive files that aren't held.
func (m *markdown) cleared() {
	files := m.filter(func(f *gate.File) bool { return len(f.Findings) > 0 && !f.Decision.Holds() })
	if len(files) == 0 {
		return
	}
	open := ""
	if m.report.Verdict == gate.VerdictPass && len(files) <= maxDetailed {
		open = " open"
	}
	m.printf("<details%s><summary>%s not held</summary>\n\n", open, plural.Count(len(files), "sensitive file"))
	list(m, gravestFirst(files), clearedEnd, func(a assessment) string { return m.brief(a) + "; **" + m.outcome(a.File) + "**" })
	m.printf("</details>\n\n")
}

// others gives the provenance of the files in which nothing runs by itself, agents' first.
func (m *markdown) others() {
	for _, origin := range origins {
		files := m.filter(func(f *gate.File) bool { return len(f.Findings) == 0 && f.Origin == origin })
		if len(files) == 0 {
			continue
		}
		m.printf("<details><summary>%s %s</summary>\n\n", plural.Count(len(files), "ordinary file"), originPhrases[origin])
		list(m, files, othersEnd, func(f gate.File) string {
			if origin == provenance.Agent {
				return m.code(f.Path) + " · " + m.agents(f.Agents)
			}
			return m.code(f.Path)
		})
		m.printf("</details>\n\n")
	}
}
