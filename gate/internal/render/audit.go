package render

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/provenancegate/provenance-gate/gate/internal/audit"
	"github.com/provenancegate/provenance-gate/gate/internal/escape"
	"github.com/provenancegate/provenance-gate/gate/internal/plural"
)

func auditHeadline(a audit.Result) string {
	if len(a.Entries) == 0 {
		return "No agent changed a sensitive file in " + plural.Count(a.Commits, "commit")
	}
	return fmt.Sprintf("%d of %s changed sensitive files that the policy gates", len(a.Entries), plural.Count(a.Commits, "commit"))
}

// route says how an entry reached the branch, where that is known.
func (v voice) route(e audit.Entry) string {
	switch pull := " · pull request " + v.code("#"+strconv.Itoa(e.PullRequest)); {
	case e.DirectPush == nil:
		return ""
	case *e.DirectPush:
		return " · direct push"
	case len(e.ApprovedBy) > 0:
		return pull + ", approved by " + v.logins(e.ApprovedBy)
	case len(e.ApprovedEarlierBy) > 0:
		return pull + ", approved at an earlier head by " + v.logins(e.ApprovedEarlierBy)
	default:
		return pull + ", not approved"
	}
}

func (v voice) entry(e audit.Entry) string {
	return e.Date.Format(time.DateOnly) + " by " + v.writer(e.Files[0].File, commitIndex{e.SHA: e.Commit}) + v.route(e)
}

func (v voice) landedFile(f audit.File) string {
	text := v.change(f.FileFacts) + "; " + v.gistBeside(accountOf(f.File))
	if !f.StillAtHead {
		text += " (changed or reverted since)"
	}
	return text
}

func gravestLanded(files []audit.File) []audit.File {
	return slices.SortedStableFunc(slices.Values(files), func(a, b audit.File) int { return byNews(accountOf(a.File), accountOf(b.File)) })
}

// AuditText returns the audit for a terminal.
func AuditText(a audit.Result, t Terminal) string {
	p := &page{Terminal: t}
	p.line(p.paint(bold, auditHeadline(a)))
	for _, e := range a.Entries {
		p.wrapped("\n"+p.paint(yellow, e.SHA.Short())+" ", "        ", plainVoice.entry(e))
		for i, f := range gravestLanded(e.Files) {
			start, below := branch(i == len(e.Files)-1)
			p.wrapped(start, below+"  ", p.paint(bold, escape.Line(f.Path))+"  "+plainVoice.landedFile(f))
		}
	}
	for _, w := range a.Warnings {
		p.wrapped("\n"+p.paint(yellow, "warning: "), "  ", escape.Line(w))
	}
	return p.String()
}

// AuditMarkdown returns the audit for a job summary.
func AuditMarkdown(a audit.Result) string {
	v := markdownVoice
	lines := []string{"### Provenance audit", "", auditHeadline(a) + ".", ""}
	for _, e := range a.Entries {
		lines = append(lines, "- "+v.code(e.SHA.Short())+" "+v.entry(e))
		for _, f := range gravestLanded(e.Files) {
			lines = append(lines, "  - "+v.code(f.Path)+" "+v.landedFile(f))
		}
	}
	for _, w := range a.Warnings {
		lines = append(lines, "- ⚠️ "+v.prose(w))
	}
	return strings.Join(lines, "\n") + "\n"
}

// AuditCSV returns a row for each file, safe to open in a spreadsheet.
func AuditCSV(a audit.Result) ([]byte, error) {
	rows := [][]string{{
		"sha", "date", "origin", "agents", "path", "change", "tier", "rule", "trigger", "detail", "via", "decision", "still_at_head",
		"pull_request", "direct_push", "approved_by", "effects",
	}}
	for _, e := range a.Entries {
		pull, direct := "", ""
		if e.DirectPush != nil {
			direct = strconv.FormatBool(*e.DirectPush)
		}
		if e.PullRequest > 0 {
			pull = strconv.Itoa(e.PullRequest)
		}
		for _, f := range e.Files {
			first := f.Findings[0]
			agents := strings.Trim(fmt.Sprint(f.Agents), "[]")
			row := []string{
				string(e.SHA), e.Date.Format(time.RFC3339), string(f.Origin), agents, f.Path, string(f.Change),
				string(first.Tier), string(first.Rule), string(first.Trigger), first.Detail, strings.Join(first.Via, " > "), string(f.Decision),
				strconv.FormatBool(f.StillAtHead), pull, direct, strings.Join(e.ApprovedBy, " "),
				strings.Join(plainVoice.sentences(accountOf(f.File)), ". "),
			}
			for i := range row {
				row[i] = escape.Cell(row[i])
			}
			rows = append(rows, row)
		}
	}
	var out strings.Builder
	err := csv.NewWriter(&out).WriteAll(rows)
	return []byte(out.String()), err
}
