package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/escape"
	"github.com/provenancegate/provenance-gate/gate/internal/plural"
	"github.com/provenancegate/provenance-gate/provenance"
)

var verdictStyles = map[gate.Verdict]style{gate.VerdictPass: green, gate.VerdictReview: yellow, gate.VerdictBlock: red}

// maxFindings is how many of a file's findings people are shown.
const maxFindings = 4

// Text returns the report for a terminal: held files first, then a tree of the others.
func Text(r gate.Report, t Terminal) string {
	p, v := &page{Terminal: t}, plainVoice
	p.line(p.paint(verdictStyles[r.Verdict], strings.ToUpper(string(r.Verdict))), "  ", p.paint(bold, Headline(r)))
	p.wrapped("", "", p.paint(dim, v.scope(r)+" "+tally(r)))

	held := r.Held()
	p.heldFiles(r, held)
	p.otherFiles(r, len(held) > 0)
	if len(r.IgnoredApprovals) > 0 {
		p.line("\n", p.paint(bold, "Approvals that don't count"))
		for _, a := range r.IgnoredApprovals {
			p.wrapped("- ", "  ", v.ignored(a))
		}
	}
	for _, notice := range v.notices(r) {
		p.wrapped("\n"+p.paint(yellow, "warning: "), "  ", notice)
	}
	if lines, omitted := exceptions(held, 100); len(lines)+omitted > 0 {
		p.wrapped("\n", "", blockAdvice)
		p.line("\nexceptions:\n", strings.Join(lines, "\n"))
		if omitted > 0 {
			p.line(fmt.Sprintf("  # and %d more; a wider glob can cover them", omitted))
		}
	}
	for _, step := range v.nextSteps(r) {
		p.wrapped("\n", "", step)
	}
	if way := v.lastResort(r); way != "" {
		p.wrapped("\n", "", way)
	}
	return p.String()
}

func (p *page) heldFiles(r gate.Report, held []gate.File) {
	if len(held) == 0 {
		return
	}
	v, commits := plainVoice, indexCommits(r)
	p.line("\n", p.paint(bold, "Held"))
	for i, f := range held {
		start, below := branch(i == len(held)-1)
		decision := p.paint(verdictStyles[gate.Verdict(f.Decision)], string(f.Decision))
		p.line(start, p.paint(bold, v.code(f.Path)), "  ", decision, "  ", p.paint(dim, v.change(f.FileFacts)))
		p.findings(below, f.Findings)
		p.field(below, dim, "by", v.writer(f, commits))
		if f.Decision == gate.Review && r.Uncommitted == "" {
			p.field(below, dim, "needs", v.needs(f, r.PullRequest))
		}
	}
}

func (p *page) findings(indent string, findings []gate.Finding) {
	shown := findings[:min(len(findings), maxFindings)]
	for i, f := range shown {
		p.field(indent, tierStyles[f.Tier], escape.Line(string(f.Tier)), escape.Line(string(f.Trigger))+": "+plainVoice.finding(f))
		if !slices.ContainsFunc(shown[i+1:], func(later gate.Finding) bool { return later.Rule == f.Rule }) {
			p.field(indent, unstyled, "", p.paint(dim, runner(f.Rule)+" ["+escape.Line(string(f.Rule))+"]"))
		}
	}
	if more := len(findings) - len(shown); more > 0 {
		p.field(indent, unstyled, "", p.paint(dim, "and "+plural.Count(more, "more finding")+" (see --format json)"))
	}
}

// field writes a labelled line under a file.
func (p *page) field(indent string, s style, label, text string) {
	const width = 10
	p.wrapped(indent+"  "+p.paint(s, label)+strings.Repeat(" ", max(width-len(label), 1)), indent+strings.Repeat(" ", 2+width), text)
}

func (p *page) otherFiles(r gate.Report, afterHeld bool) {
	leaves := make([]leaf, 0, len(r.Files))
	for i := range r.Files {
		if f := &r.Files[i]; !f.Decision.Holds() {
			leaves = append(leaves, leaf{f.Path, p.note(f)})
		}
	}
	if len(leaves) == 0 {
		return
	}
	if afterHeld {
		p.line("\n", p.paint(bold, "Other files"))
	} else {
		p.line("\n", p.paint(bold, "Files"))
	}
	p.tree(leaves, "")
}

func (p *page) note(f *gate.File) string {
	note := p.paint(dim, string(f.Origin))
	if f.Origin == provenance.Agent {
		note = p.paint(magenta, "agent: "+plainVoice.agents(f.Agents))
	}
	if f.Change != gate.Modified {
		note += p.paint(dim, ", "+plainVoice.change(f.FileFacts))
	}
	if len(f.Findings) > 0 {
		first := f.Findings[0]
		note += "  " + p.paint(tierStyles[first.Tier], escape.Line(string(first.Tier))) + " " + plainVoice.finding(first) + "; " + plainVoice.outcome(*f)
	}
	return note
}
