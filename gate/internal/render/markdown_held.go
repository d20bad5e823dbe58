package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/plural"
	"github.com/provenancegate/provenance-gate/provenance"
)

func (m *markdown) held(held []gate.File) {
	if len(held) == 0 {
		return
	}
	var needs []string
	for _, f := range held {
		if need := m.needs(f, m.report.PullRequest); f.Decision == gate.Review && len(needs) <= maxApprover && !slices.Contains(needs, need) {
			needs = append(needs, need)
		}
	}
	switch {
	case m.report.Verdict == gate.VerdictBlock:
		m.printf("**Next:** remove what is blocked, or add the exception below to the policy.\n\n")
	case m.report.Uncommitted != "":
		m.printf("**Next:** read what changed below.\n\n")
	case len(needs) == 1:
		m.printf("**Next:** read what changed below. It needs %s.\n\n", needs[0])
	default:
		m.printf("**Next:** read what changed below. Each file says who can approve it.\n\n")
	}
	sayNeeds := m.report.Uncommitted == "" && (len(needs) > 1 || m.report.Verdict == gate.VerdictBlock)
	examples, alike, rest := pickExamples(held)
	list(m, examples, heldEnd, func(f gate.File) string {
		if n := alike[likeness(f)]; n > 0 {
			return m.heldFile(f, sayNeeds) + "\n  - **" + plural.Count(n, "more file") + " like this**, folded below"
		}
		return m.heldFile(f, sayNeeds)
	})
	if len(rest) > 0 {
		m.printf("<details><summary>%s</summary>\n\n", plural.Count(len(rest), "more held file"))
		list(m, rest, heldEnd, func(f gate.File) string {
			if f.Decision == gate.Block {
				return m.brief(f) + "; blocked"
			} else if sayNeeds {
				return m.brief(f) + "; needs " + m.needs(f, m.report.PullRequest)
			}
			return m.brief(f)
		})
		m.printf("</details>\n\n")
	}
}

// pickExamples chooses the files to explain in full. Among many it takes one of each kind, so that hundreds of the
// same can't bury the one that differs. alike counts each kind's files in rest, where the unexplained kinds come first.
func pickExamples(held []gate.File) (examples []gate.File, alike map[string]int, rest []gate.File) {
	if len(held) <= detailed {
		return held, nil, nil
	}
	alike = map[string]int{}
	var repeats []gate.File
	for _, f := range held {
		kind := likeness(f)
		if _, seen := alike[kind]; seen {
			alike[kind], repeats = alike[kind]+1, append(repeats, f)
		} else if len(examples) < detailed {
			alike[kind], examples = 0, append(examples, f)
		} else {
			alike[kind], rest = 0, append(rest, f)
		}
	}
	return examples, alike, append(rest, repeats...)
}

func likeness(f gate.File) string {
	first := f.Findings[0]
	return fmt.Sprintln(f.Decision, f.Origin, f.Agents, first.Rule, first.Tier, first.Detail, len(f.Findings))
}

func (m *markdown) heldFile(f gate.File, sayNeeds bool) string {
	lines := []string{fmt.Sprintf("**%s** · %s", m.link(f), m.change(f.FileFacts))}
	if f.Decision == gate.Block {
		lines[0] += " · **blocked**"
	}
	shown := f.Findings[:min(len(f.Findings), maxFindings)]
	for i, finding := range shown {
		line := fmt.Sprintf("**%s**, %s: %s", m.prose(string(finding.Tier)), m.prose(string(finding.Trigger)), m.finding(finding))
		if !slices.ContainsFunc(shown[i+1:], func(later gate.Finding) bool { return later.Rule == finding.Rule }) {
			line += fmt.Sprintf("<br><sub>%s Rule %s.</sub>", m.prose(runner(finding.Rule)), m.code(string(finding.Rule)))
		}
		lines = append(lines, line)
	}
	if more := len(f.Findings) - len(shown); more > 0 {
		lines = append(lines, "and "+plural.Count(more, "more finding"))
	}
	lines = append(lines, "Written by "+m.writer(f, m.commits))
	if f.Decision == gate.Review && sayNeeds {
		lines = append(lines, "Needs "+m.needs(f, m.report.PullRequest))
	}
	return strings.Join(lines, "\n  - ")
}

func (m *markdown) brief(f gate.File) string {
	first, by := f.Findings[0], originPhrases[f.Origin]
	if f.Origin == provenance.Agent {
		by = "by " + m.agents(f.Agents)
	}
	return fmt.Sprintf("%s, %s: %s, %s: %s", m.link(f), by, m.prose(string(first.Tier)), m.prose(string(first.Trigger)), m.finding(first))
}

func (m *markdown) blockAdvice(held []gate.File) {
	lines, omitted := exceptions(held, 20)
	for len(strings.Join(lines, "\n")) > 4000 {
		lines, omitted = lines[:len(lines)-1], omitted+1
	}
	if omitted > 0 {
		lines = append(lines, fmt.Sprintf("  # and %d more; a wider glob can cover them", omitted))
	}
	if len(lines) > 0 {
		m.printf("%s\n\n```yaml\nexceptions:\n%s\n```\n\n", blockAdvice, strings.Join(lines, "\n"))
	}
}
