package render

import (
	"fmt"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/audit"
	"github.com/provenancegate/provenance-gate/gate/internal/escape"
	"github.com/provenancegate/provenance-gate/gate/internal/plural"
)

// AuditText returns the audit for a terminal.
func AuditText(a audit.Result, t Terminal) string {
	p := &page{Terminal: t}
	p.wrapped("", "", p.paint(bold, auditHeadline(a)))
	p.wrapped("", "", plainVoice.auditScope(a))
	p.wrapped("", "", auditCounts(a.Summary)+".")
	for _, caveat := range a.Summary.Caveats {
		p.wrapped("", "", caveat)
	}
	for _, section := range auditSections(a) {
		p.line("\n", p.paint(bold, section.title), " (", plural.Number(len(section.entries)), ")")
		for _, e := range section.entries {
			p.auditEntry(a, e)
		}
	}
	for _, b := range breakdowns(a.Summary) {
		p.breakdown(b)
	}
	for _, failure := range auditFailures(a) {
		p.wrapped("\n"+p.paint(red, "not read: "), "  ", escape.Line(failure))
	}
	for _, w := range a.Warnings {
		p.wrapped("\n"+p.paint(yellow, "warning: "), "  ", escape.Line(w))
	}
	return p.String()
}

func (p *page) auditEntry(a audit.Result, e audit.Entry) {
	p.wrapped("\n"+p.paint(yellow, e.SHA.Short())+" ", "        ", plainVoice.entry(a, e))
	for i, f := range gravestLanded(e.Files) {
		start, below := branch(i == len(e.Files)-1)
		p.wrapped(start, below+"  ", p.paint(bold, escape.Line(f.Path))+"  "+plainVoice.landedFile(f))
		for _, line := range plainVoice.grounds(e, f) {
			p.wrapped(below+"  ", below+"  ", line)
		}
	}
}

func (p *page) breakdown(b breakdown) {
	p.line("\n", p.paint(bold, "By "+b.By))
	for _, g := range b.Groups {
		p.wrapped("  ", "    ", plainVoice.name(g.Name)+": "+groupCounts(g))
	}
	if b.More > 0 {
		p.line("  and ", plural.Number(b.More), " more")
	}
}

// AuditMarkdown returns the audit for a job summary.
func AuditMarkdown(a audit.Result) string {
	v := markdownVoice
	lines := []string{"### Provenance audit", "", "**" + auditHeadline(a) + ".**", "", v.auditScope(a), "", auditCounts(a.Summary) + "."}
	for _, caveat := range a.Summary.Caveats {
		lines = append(lines, "", "> "+caveat)
	}
	lines = append(lines, "")
	for _, failure := range auditFailures(a) {
		lines = append(lines, "- ⛔ Not read: "+v.prose(failure))
	}
	for _, w := range a.Warnings {
		lines = append(lines, "- ⚠️ "+v.prose(w))
	}
	for _, b := range breakdowns(a.Summary) {
		lines = append(lines, markdownBreakdown(b)...)
	}
	for _, section := range auditSections(a) {
		lines = append(lines, "", fmt.Sprintf("#### %s (%s)", section.title, plural.Number(len(section.entries))), "")
		for _, e := range section.entries {
			lines = append(lines, markdownEntry(a, e)...)
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

func markdownEntry(a audit.Result, e audit.Entry) []string {
	v := markdownVoice
	lines := []string{"- " + v.code(e.SHA.Short()) + " " + v.entry(a, e)}
	for _, f := range gravestLanded(e.Files) {
		lines = append(lines, "  - "+v.code(f.Path)+" "+v.landedFile(f))
		for _, line := range v.grounds(e, f) {
			lines = append(lines, "    - "+line)
		}
	}
	return lines
}

// markdownBreakdown is a list, since a name could break out of a table's cell.
func markdownBreakdown(b breakdown) []string {
	lines := []string{"", "<details><summary>By " + b.By + "</summary>", ""}
	for _, g := range b.Groups {
		lines = append(lines, "- "+markdownVoice.name(g.Name)+": "+groupCounts(g))
	}
	if b.More > 0 {
		lines = append(lines, "- and "+plural.Number(b.More)+" more")
	}
	return append(lines, "", "</details>")
}

func groupCounts(g audit.Group) string {
	if g.Commits == 0 {
		return outcomeCounts(g.Tally)
	}
	return plural.Count(g.Commits, "commit") + ", " + outcomeCounts(g.Tally)
}
