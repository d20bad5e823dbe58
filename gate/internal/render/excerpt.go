package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/escape"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/plural"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

// The limits on what "check --lines" prints: lines in all, lines of one file, and characters of one line.
const (
	maxLines      = 5000
	maxFileLines  = 200
	maxLineLength = 500
)

// excerpt prints a held file's changed lines, but no more than are left, and returns their number.
func (p *page) excerpt(indent string, a assessment, excerpts map[string]git.Excerpt, left int) (printed int) {
	excerpt, isRead := excerpts[a.Path]
	if why := whyNoLines(a, excerpt, isRead); why != "" {
		p.field(indent, dim, "lines", why)
		return 0
	}
	isKept := keptLines(excerpt.Lines, a, min(left, maxFileLines))
	var last git.DiffLine
	leftOut := 0
	for i, line := range excerpt.Lines {
		if !isKept[i] {
			if isChanged(line) {
				leftOut++
			}
			continue
		}
		if printed > 0 && (!isKept[i-1] || isGap(last, line)) {
			p.line(indent, p.paint(dim, fmt.Sprintf("%9s", "…")))
		}
		p.diffLine(indent, line)
		last = line
		printed++
	}
	if leftOut > 0 {
		p.field(indent, dim, "lines", plural.Count(leftOut, "more changed line")+" not shown")
	}
	return printed
}

func whyNoLines(a assessment, excerpt git.Excerpt, isRead bool) string {
	isGitSetting := func(f gate.Finding) bool { return f.Rule == surface.RuleLocalGitConfig }
	switch {
	case len(excerpt.Lines) == 0 && slices.ContainsFunc(a.Findings, isGitSetting):
		return "not shown: git's settings may hold credentials, so read the file itself"
	case !isRead:
		return "not shown: it is a folder, unreadable or too large"
	case excerpt.IsBinary:
		return "not shown: the file is binary"
	case excerpt.IsTooLarge:
		return "not shown: the change is too large"
	case len(excerpt.Lines) == 0:
		return "none to show"
	}
	return ""
}

func isChanged(line git.DiffLine) bool { return line.Line == 0 || line.BaseLine == 0 }

// isGap reports whether unchanged lines are missing between two. Hunks end and start with unchanged lines.
func isGap(before, after git.DiffLine) bool {
	return !isChanged(before) && !isChanged(after) && after.Line != before.Line+1
}

// keptLines marks at most so many lines: those around an effect, then those around a finding, then the first.
func keptLines(lines []git.DiffLine, a assessment, most int) []bool {
	isKept := make([]bool, len(lines))
	keep := func(from, to int) {
		for i := max(from, 0); i < min(to, len(lines)) && most > 0; i++ {
			if !isKept[i] {
				isKept[i] = true
				most--
			}
		}
	}
	places := a.places()
	for _, at := range places[:min(len(places), most)] {
		isAt := func(line git.DiffLine) bool {
			return at.inBase && line.BaseLine == at.line || !at.inBase && line.Line == at.line
		}
		i := slices.IndexFunc(lines, isAt)
		if i >= 0 && at.line > 0 {
			keep(i-linesBefore, i+linesBefore+1)
		}
	}
	keep(0, len(lines))
	return isKept
}

// diffLine prints a line after its number and sign, so that it can't pass for a line of the report.
func (p *page) diffLine(indent string, line git.DiffLine) {
	sign, colour := " ", dim
	switch {
	case line.Line == 0:
		sign, colour = "-", deletedLine
	case line.BaseLine == 0:
		sign, colour = "+", addedLine
	}
	text := escape.Cut(escape.Line(strings.ReplaceAll(line.Text, "\t", "    ")), maxLineLength)
	p.line(indent, p.paint(dim, fmt.Sprintf("%9d ", cmp.Or(line.Line, line.BaseLine))), p.paint(colour, sign+" "+text))
}
