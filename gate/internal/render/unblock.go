package render

import (
	"fmt"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/escape"
	"github.com/provenancegate/provenance-gate/gate/internal/glob"
)

// blockAdvice leads to the exceptions that belong in the central policy, or to those for the repository's own.
func (v voice) blockAdvice(p gate.Policy, isCentral bool) string {
	const lead = "No approval clears a block. Remove the change or, if it is intended, merge this exception into "
	switch {
	case isCentral:
		return lead + v.centralPolicy(p) + " first. Add " + v.code("repos: [NAME]") + " to limit it to this repository. " +
			"An exception in this repository's policy doesn't count:"
	case p.Central != nil:
		return lead + policyNames[gate.Local] + " first, in its own pull request:"
	}
	return lead + "the policy first, in its own pull request:"
}

// exceptions returns the policy entries that would clear the blocked files, and how many were left out.
func exceptions(files []gate.File, most int, isCentral bool) (lines []string, omitted int) {
	const longest = 1900
	type entry struct{ path, rule string }
	for _, f := range files {
		var last entry
		for _, finding := range f.Findings {
			next := entry{f.PathOf(finding), string(finding.Rule)}
			if finding.Decision != gate.Block || finding.Locked != isCentral || next == last {
				continue
			}
			last = next
			if len(lines) == most || len(next.path) > longest {
				omitted++
				continue
			}
			lines = append(lines, fmt.Sprintf("  - {glob: %s, rule: %s, reason: say why this is safe}",
				escape.YAML(glob.Literal(next.path)), escape.Line(next.rule)))
		}
	}
	return lines, omitted
}

func moreExceptions(n int) string {
	return fmt.Sprintf("  # and %d more; a wider glob can cover them", n)
}
