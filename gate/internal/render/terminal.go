package render

import (
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/escape"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

// Terminal describes where text goes. The zero value is a pipe: no colour, no wrapping.
type Terminal struct {
	Colour bool
	Width  int
}

type style string

const (
	unstyled style = ""
	bold     style = "1"
	dim      style = "2"
	red      style = "1;31"
	green    style = "1;32"
	yellow   style = "1;33"
	magenta  style = "35"

	deletedLine style = "31"
	addedLine   style = "32"
)

var tierStyles = map[surface.Tier]style{surface.Alarm: red, surface.Critical: red, surface.High: yellow, surface.Medium: bold}

// page collects text for a terminal. It expects text that is already escaped.
type page struct {
	Terminal
	strings.Builder
}

func (p *page) paint(s style, text string) string {
	if !p.Colour || s == unstyled {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

func (p *page) line(parts ...string) {
	for _, part := range parts {
		p.WriteString(part)
	}
	p.WriteByte('\n')
}

// wrapped writes text after first, continuing after rest on further lines when the terminal is narrow.
func (p *page) wrapped(first, rest, text string) {
	if p.Width < 40 {
		p.line(first, text)
		return
	}
	p.WriteString(first)
	column := visibleWidth(strings.TrimLeft(first, "\n"))
	for i, word := range strings.Split(text, " ") {
		width := visibleWidth(word)
		if i > 0 && column+1+width > p.Width {
			p.WriteString("\n" + rest)
			column = visibleWidth(rest)
		} else if i > 0 {
			p.WriteByte(' ')
			column++
		}
		p.WriteString(word)
		column += width
	}
	p.line()
}

func visibleWidth(text string) (width int) {
	inCode := false
	for _, r := range text {
		if inCode = inCode || r == '\x1b'; !inCode {
			width++
		}
		inCode = inCode && r != 'm'
	}
	return width
}

// branch returns what starts an item of a tree, and what continues below it.
func branch(last bool) (start, below string) {
	if last {
		return "└── ", "    "
	}
	return "├── ", "│   "
}

// leaf is a file in a tree, with what is said about it.
type leaf struct{ path, note string }

// tree draws sorted paths. A folder with one file shares its line, and folders stop nesting before the page ends.
func (p *page) tree(leaves []leaf, indent string) {
	const maxIndent = 80
	for len(leaves) > 0 {
		n := 1
		if slash := strings.IndexByte(leaves[0].path, '/'); slash >= 0 && len(indent) < maxIndent {
			folder := leaves[0].path[:slash+1]
			for n < len(leaves) && strings.HasPrefix(leaves[n].path, folder) {
				n++
			}
		}
		group := leaves[:n]
		leaves = leaves[n:]
		start, below := branch(len(leaves) == 0)
		if n == 1 {
			p.line(indent, start, escape.Line(group[0].path), "  ", group[0].note)
			continue
		}
		folder := commonFolder(group[0].path, group[n-1].path)
		for i := range group {
			group[i].path = group[i].path[len(folder):]
		}
		p.line(indent, start, escape.Line(folder))
		p.tree(group, indent+below)
	}
}

func commonFolder(a, b string) string {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return a[:strings.LastIndexByte(a[:n], '/')+1]
}
