package render

import (
	"bytes"
	"crypto/sha256"
	_ "embed" // for the page and its style
	"encoding/base64"
	"fmt"
	"html/template"
	"net/url"
	"strings"
	"time"

	"github.com/provenancegate/provenance-gate/gate/internal/audit"
	"github.com/provenancegate/provenance-gate/gate/internal/escape"
	"github.com/provenancegate/provenance-gate/gate/internal/plural"
)

var (
	//go:embed audit.html
	auditTemplate string
	//go:embed audit.css
	auditStyle string
)

// auditPage is what the template shows. Text from repositories has been through escape.Line.
type auditPage struct {
	Style template.CSS
	// StyleHash lets the content security policy allow that one style sheet, and nothing else.
	StyleHash                string
	Subject, Headline, Scope string
	Summary                  audit.Summary
	Outcomes                 []outcomeFigure
	Failures, Warnings       []string
	Chart                    weekChart
	Breakdowns               []breakdown
	Sections                 []htmlSection
	HasRepositories          bool
	ToolVersion              string
}

type outcomeFigure struct {
	Outcome audit.Outcome
	Title   string
	Count   int
	// IsUnchecked is set where a count of 0 would reassure without grounds.
	IsUnchecked bool
}

type htmlSection struct {
	outcomeFigure
	Rows []htmlRow
}

// IsOpen reports whether the section starts unfolded: it does unless it is long and needs no action.
func (s htmlSection) IsOpen() bool {
	const long = 50
	return s.Count < long || s.Outcome != audit.Approved && s.Outcome != audit.Notify
}

func outcomeHeading(o audit.Outcome) string {
	return capitalised(strings.ReplaceAll(string(o), "-", " "))
}

type htmlRow struct {
	Date, Writer, Approval   string
	Repository, Commit, Pull hyperlink
	Files                    []htmlFile
}

type htmlFile struct {
	Path    string
	Gist    string
	Grounds []string
}

// hyperlink is plain text when it has no URL.
type hyperlink struct{ Text, URL string }

// AuditHTML returns the audit as one page that loads and runs nothing. server is GitHub's address, for links.
func AuditHTML(a audit.Result, server string) ([]byte, error) {
	words := template.FuncMap{"figure": plural.Number, "count": plural.Count, "name": plainVoice.name, "heading": outcomeHeading}
	page, err := template.New("audit").Funcs(words).Parse(auditTemplate)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = page.Execute(&out, newAuditPage(a, server))
	return out.Bytes(), err
}

func newAuditPage(a audit.Result, server string) auditPage {
	style := strings.ReplaceAll(auditStyle, "\r\n", "\n") // as a browser reads it, whatever git's checkout did
	hash := sha256.Sum256([]byte(style))
	p := auditPage{
		Style:     template.CSS(style), //nolint:gosec // our own file
		StyleHash: base64.StdEncoding.EncodeToString(hash[:]),
		Subject:   escape.Line(a.Repository), Headline: auditHeadline(a), Scope: plainVoice.auditScope(a), Summary: a.Summary,
		Failures: escapedLines(auditFailures(a)), Warnings: escapedLines(a.Warnings),
		Chart: chartByWeek(a), Breakdowns: breakdowns(a.Summary), ToolVersion: a.ToolVersion,
	}
	if a.Organisation != nil {
		p.Subject, p.HasRepositories = escape.Line(a.Organisation.Name), true
	}
	for _, outcome := range audit.Outcomes {
		isUnchecked := !a.AskedGitHub && outcome != audit.Unknown && outcome != audit.Notify
		section := htmlSection{outcomeFigure: outcomeFigure{outcome, outcomeTitles[outcome], a.Summary.Outcomes[outcome], isUnchecked}}
		for _, e := range a.Entries {
			if e.Outcome == outcome {
				section.Rows = append(section.Rows, htmlRowOf(e, server))
			}
		}
		p.Outcomes = append(p.Outcomes, section.outcomeFigure)
		if len(section.Rows) > 0 {
			p.Sections = append(p.Sections, section)
		}
	}
	return p
}

func escapedLines(texts []string) (lines []string) {
	for _, text := range texts {
		lines = append(lines, escape.Line(text))
	}
	return lines
}

func htmlRowOf(e audit.Entry, server string) htmlRow {
	v := plainVoice
	link := func(text, below string) hyperlink {
		return hyperlink{escape.Line(text), webURL(server, e.Repository, below)}
	}
	row := htmlRow{
		Date: e.Date.Format(time.DateOnly), Writer: v.landedWriter(e), Approval: v.approval(e),
		Repository: link(e.Repository, ""), Commit: link(e.SHA.Short(), "/commit/"+url.PathEscape(string(e.SHA))),
	}
	if e.PullRequest > 0 {
		row.Pull = link(fmt.Sprintf("#%d", e.PullRequest), fmt.Sprintf("/pull/%d", e.PullRequest))
	}
	for _, f := range gravestLanded(e.Files) {
		row.Files = append(row.Files, htmlFile{v.code(f.Path), v.landedFile(f), v.grounds(e, f)})
	}
	return row
}

// webURL returns the address of a page below a repository's, or "" if the repository or the server isn't known.
func webURL(server, repository, below string) string {
	owner, name, isNamed := strings.Cut(repository, "/")
	isWeb := strings.HasPrefix(server, "https://") || strings.HasPrefix(server, "http://")
	if !isNamed || !isWeb {
		return ""
	}
	return server + "/" + url.PathEscape(owner) + "/" + url.PathEscape(name) + below
}
