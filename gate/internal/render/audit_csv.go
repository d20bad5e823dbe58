package render

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/provenancegate/provenance-gate/gate/internal/audit"
	"github.com/provenancegate/provenance-gate/gate/internal/escape"
)

// AuditCSV returns a row for each file, safe to open in a spreadsheet. New columns go at the end.
func AuditCSV(a audit.Result) ([]byte, error) {
	rows := [][]string{{
		"sha", "date", "origin", "agents", "path", "change", "tier", "rule", "trigger", "detail", "via", "decision", "still_at_head",
		"pull_request", "direct_push", "approved_by", "effects", "outcome", "why", "repository",
	}}
	for _, e := range a.Entries {
		for _, f := range e.Files {
			rows = append(rows, auditRow(e, f))
		}
	}
	var out bytes.Buffer
	err := csv.NewWriter(&out).WriteAll(rows)
	return out.Bytes(), err
}

func auditRow(e audit.Entry, f audit.File) []string {
	var pull, direct, approvedBy string
	if e.DirectPush != nil {
		direct = strconv.FormatBool(*e.DirectPush)
	}
	if e.PullRequest > 0 {
		pull = strconv.Itoa(e.PullRequest)
	}
	if f.Outcome == audit.Approved {
		approvedBy = strings.Join(f.ApprovedBy, " ")
	}
	first := f.Findings[0]
	agents := strings.Trim(fmt.Sprint(f.Agents), "[]")
	row := []string{
		string(e.SHA), e.Date.Format(time.RFC3339), string(f.Origin), agents, f.Path, string(f.Change),
		string(first.Tier), string(first.Rule), string(first.Trigger), first.Detail, strings.Join(first.Via, " > "), string(f.Decision),
		strconv.FormatBool(f.StillAtHead), pull, direct, approvedBy, strings.Join(plainVoice.sentences(assessmentOf(f.File)), ". "),
		string(f.Outcome), strings.Join(plainVoice.grounds(e, f), ". "), e.Repository,
	}
	for i := range row {
		row[i] = escape.Cell(row[i])
	}
	return row
}
