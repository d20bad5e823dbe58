package render

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"html"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/audit"
	"github.com/provenancegate/provenance-gate/gate/internal/org"
	"github.com/provenancegate/provenance-gate/gate/surface"
	"github.com/provenancegate/provenance-gate/provenance"
)

// madeUpAudit returns a quarter of an organisation's history.
func madeUpAudit(entries int) audit.Result {
	dice := rand.New(rand.NewPCG(1, 2))
	var results org.Results[audit.Result]
	period := audit.Request{
		Since: time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC), Until: time.Date(2026, 3, 31, 0, 0, 0, 0, time.UTC), Today: "2026-04-02",
	}
	for _, name := range []string{"acme/billing", "acme/shop", "acme/site"} {
		done := org.Done[audit.Result]{Value: audit.Result{Commits: 400 + 3*entries}}
		done.Repository.FullName = name
		results.Done = append(results.Done, done)
	}
	for i := range entries {
		done := &results.Done[dice.IntN(len(results.Done))]
		entry := madeUpEntry(dice, i+1)
		entry.Repository, entry.Date = done.Repository.FullName, period.Since.AddDate(0, 0, dice.IntN(90))
		done.Value.Entries = append(done.Value.Entries, entry)
	}
	return audit.Join("acme", period, results)
}

func madeUpEntry(dice *rand.Rand, number int) audit.Entry {
	agent := []provenance.AgentID{"claude-code", "codex", "copilot"}[dice.IntN(3)]
	sha := gate.SHA(fmt.Sprintf("%016x%016x%08x", dice.Uint64(), dice.Uint64(), dice.Uint32()))
	e := audit.Entry{PullRequest: number, Outcome: audit.Approved}
	if roll := dice.IntN(40); roll < 13 {
		e.Outcome = []audit.Outcome{audit.Unapproved, audit.Unapproved, audit.DirectPush, audit.Unknown, audit.Notify}[min(roll, 4)]
	}
	e.SHA, e.Origin, e.Agents = sha, provenance.Agent, []provenance.AgentID{agent}
	e.Evidence = []provenance.Evidence{{Agent: agent, Signal: "trailer", Value: "Assisted-by", Strength: provenance.Declared}}

	kind := dice.IntN(3)
	f := audit.File{StillAtHead: true, Outcome: e.Outcome}
	f.Path = []string{".envrc", ".github/workflows/release.yml", "package.json"}[kind]
	f.Change, f.Commits, f.Origin, f.Agents, f.Decision = gate.Modified, []gate.SHA{sha}, e.Origin, e.Agents, gate.Review
	rule, _ := surface.Lookup([]surface.RuleID{"direnv", "github-workflow", "package-json"}[kind])
	finding := surface.Finding{Rule: rule.ID, Tier: rule.Tier, Trigger: rule.Trigger, Detail: "file changed"}
	if dice.IntN(2) == 0 {
		finding.Effects = []surface.Effect{{Kind: "new-host", Subject: "example.com"}}
	}
	f.Findings = []gate.Finding{{Finding: finding, Decision: gate.Review}}
	switch e.Outcome {
	case audit.Approved:
		e.ApprovedBy = []string{"ann"}
	case audit.Unapproved:
		f.Needs = []gate.Need{{Circle: gate.Writers, Count: 1}}
		e.IgnoredApprovals = []gate.IgnoredApproval{{Reviewer: "dev", Reason: gate.ReasonCommissioned, Paths: []string{f.Path}}}
	case audit.DirectPush:
		e.PullRequest = 0
	case audit.Unknown:
		f.Note = "the records don't show which commit was approved"
	}
	e.Files = []audit.File{f}
	return e
}

// With AUDIT_PAGES set to a folder, the pages are saved there to be looked at.
func TestAuditPageListsEveryEntry(t *testing.T) {
	for _, entries := range []int{0, 120, 5000} {
		encoded, err := AuditHTML(madeUpAudit(entries), "https://github.example.com")
		if err != nil {
			t.Fatal(err)
		}
		page := string(encoded)
		if links := strings.Count(page, "/commit/"); links != entries {
			t.Errorf("%d links to commits, want %d", links, entries)
		}
		_, style, _ := strings.Cut(page, "<style>")
		style, _, _ = strings.Cut(style, "</style>")
		hash := sha256.Sum256([]byte(style))
		if !strings.Contains(html.UnescapeString(page), "'sha256-"+base64.StdEncoding.EncodeToString(hash[:])+"'") {
			t.Error("the content security policy doesn't allow the page's style")
		}
		if found := regexp.MustCompile(`<script|src=|style=|url\(|@import|ZgotmplZ`).FindString(page); found != "" {
			t.Errorf("the page has %q", found)
		}
		if folder := os.Getenv("AUDIT_PAGES"); folder != "" {
			if err := os.WriteFile(filepath.Join(folder, fmt.Sprintf("audit-%d.html", entries)), encoded, 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestChartLeavesOutWildDates(t *testing.T) {
	a := audit.Result{Date: "2026-04-02"}
	for _, year := range []int{1970, 2026, 9999} {
		a.Entries = append(a.Entries, audit.Entry{Date: time.Date(year, 1, 1, 0, 0, 0, 0, time.UTC), Outcome: audit.Approved})
	}
	if chart := chartByWeek(a); len(chart.Bars) != maxWeeks || chart.Outside != 2 {
		t.Errorf("%d bars, and %d entries outside them", len(chart.Bars), chart.Outside)
	}
}

// pageWith returns a page in which every text that a repository controls is the given one.
func pageWith(t *testing.T, text string) string {
	t.Helper()
	const entries = 12
	result := madeUpAudit(entries)
	result.Warnings = []string{text}
	for i := range result.Entries {
		e := &result.Entries[i]
		e.Repository, e.Agents = "acme/"+text, []provenance.AgentID{provenance.AgentID(text)}
		f := &e.Files[0]
		f.Path, f.Note = text, text
		f.Findings[0].Detail, f.Findings[0].Via = text, []string{text}
		f.Findings[0].Effects = []surface.Effect{{Kind: "new-host", Subject: text}}
	}
	result.Summary.ByPath[0].Name = text
	page, err := AuditHTML(result, "https://github.example.com")
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

func FuzzTextCannotShapeThePage(f *testing.F) {
	for _, seed := range []string{"<script>alert(1)</script>", `" onmouseover="x`, "</td></tr>", "<!--", "javascript:x", "a\x00\u202e", "&lt;"} {
		f.Add(seed)
	}
	markup := func(page string) string {
		return strings.Map(func(r rune) rune {
			if strings.ContainsRune(`<>"`, r) {
				return r
			}
			return -1
		}, page)
	}
	linkStart := regexp.MustCompile(`href="(?:https://github\.example\.com/|#)?`)
	f.Fuzz(func(t *testing.T, text string) {
		if len(text) > 100 || strings.TrimSpace(text) == "" {
			t.Skip()
		}
		page := pageWith(t, text)
		if markup(page) != markup(pageWith(t, "word")) {
			t.Errorf("%q changed the page's markup", text)
		}
		if slices.Contains(linkStart.FindAllString(page, -1), `href="`) {
			t.Errorf("%q made a link to elsewhere", text)
		}
	})
}
