package render

import (
	"strings"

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

// field writes a labelled line under a file.
func (p *page) field(indent string, s style, label, text string) {
	const width = 10
	p.wrapped(indent+"  "+p.paint(s, label)+strings.Repeat(" ", max(width-len(label), 1)), indent+strings.Repeat(" ", 2+width), text)
}

// visibleWidth counts the characters of a text, without its colour codes.
func visibleWidth(text string) (width int) {
	inCode := false
	for _, r := range text {
		switch {
		case r == '\x1b':
			inCode = true
		case inCode:
			inCode = r != 'm'
		default:
			width++
		}
	}
	return width
}
