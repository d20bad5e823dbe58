package render

import (
	"fmt"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/escape"
	"github.com/provenancegate/provenance-gate/gate/internal/plural"
	"github.com/provenancegate/provenance-gate/gate/internal/setup"
)

var outcomeStyles = map[setup.Outcome]style{setup.OK: green, setup.Note: bold, setup.Unknown: yellow, setup.Problem: red}

// Checks lists checks, each with its fix.
func Checks(c setup.Checkup, t Terminal) string {
	p := &page{Terminal: t}
	p.checks(c)
	return p.String()
}

func (p *page) checks(c setup.Checkup) {
	for _, check := range c {
		p.field("", outcomeStyles[check.Outcome], string(check.Outcome), escape.Line(check.Text))
		if check.Fix != "" {
			p.wrapped(strings.Repeat(" ", 12), strings.Repeat(" ", 17), p.paint(dim, "fix: ")+escape.Line(check.Fix))
		}
	}
}

// Checkup lists the checks, and ends with the conclusion for a place such as "main in acme/shop".
func Checkup(c setup.Checkup, place string, t Terminal) string {
	p := &page{Terminal: t}
	p.checks(c)
	count := map[setup.Outcome]int{}
	for _, check := range c {
		count[check.Outcome]++
	}
	conclusion := map[setup.Outcome]string{
		setup.OK:      "The gate is enforced on %s.",
		setup.Unknown: "Couldn't tell whether the gate is enforced on %s: " + plural.Count(count[setup.Unknown], "unknown") + ".",
		setup.Problem: "The set-up on %s has " + plural.Count(count[setup.Problem], "problem") + ".",
	}
	p.line("\n", p.paint(outcomeStyles[c.Outcome()], fmt.Sprintf(conclusion[c.Outcome()], escape.Line(place))))
	return p.String()
}
