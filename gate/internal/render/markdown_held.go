package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/plural"
	"github.com/provenancegate/provenance-gate/gate/surface"
	"github.com/provenancegate/provenance-gate/provenance"
)

// next says what to do, and reports whether each file must still say who can approve it.
func (m *markdown) next(held []gate.File) (sayNeeds bool) {
	var needs []string
	for _, f := range held {
		need := m.needs(f, m.report.PullRequest)
		if f.Decision == gate.Review && len(needs) <= maxApproverSets && !slices.Contains(needs, need) {
			needs = append(needs, need)
		}
	}
	switch {
	case len(held) == 0:
	case m.report.Verdict == gate.VerdictBlock:
		m.printf("**Next:** remove what is blocked, or add the exception below to the policy.\n\n")
	case m.report.Uncommitted != "":
		m.printf("**Next:** read what changed below.\n\n")
	case len(needs) == 1:
		m.printf("**Next:** read what changed below. It needs %s.\n\n", needs[0])
	default:
		m.printf("**Next:** read what changed below. Each file says who can approve it.\n\n")
	}
	return m.report.Uncommitted == "" && (len(needs) > 1 || m.report.Verdict == gate.VerdictBlock)
}

// held explains the held files, or as many as fit, and lists the rest.
func (m *markdown) held(held []assessment, sayNeeds bool) {
	examples, rest := pickExamples(held)
	writer := m.sharedWriter(held)
	if writer != "" {
		m.printf("The held files were written by %s.\n\n", writer)
	}
	linksLeft := maxLinks
	for i, e := range examples {
		// Some links are kept for each later file.
		allowed := min(maxFileLinks, linksLeft-minFileLinks*(len(examples)-1-i))
		lines, links := m.linesOf(e.assessment, allowed)
		text := m.heldFile(e, writer == "", sayNeeds) + lines
		if m.Len()+len(text) > heldEnd {
			rest = slices.Concat(assessmentsOf(examples[i:]), rest)
			break
		}
		m.WriteString(text)
		linksLeft -= links
	}
	if len(rest) == 0 {
		return
	}
	m.printf("<details><summary>%s</summary>\n\n", plural.Count(len(rest), "more held file"))
	list(m, rest, restEnd, func(a assessment) string {
		if a.Decision == gate.Block {
			return m.brief(a) + "; blocked"
		}
		if sayNeeds {
			return m.brief(a) + "; needs " + m.needs(a.File, m.report.PullRequest)
		}
		return m.brief(a)
	})
	m.printf("</details>\n\n")
}

// sharedWriter says who wrote several files, or is "" unless the words are the same for each.
func (m *markdown) sharedWriter(held []assessment) string {
	if len(held) < 2 {
		return ""
	}
	writer := m.writer(held[0].File, m.commits)
	if slices.ContainsFunc(held, func(a assessment) bool { return m.writer(a.File, m.commits) != writer }) {
		return ""
	}
	return writer
}

// example is a file that is explained in full, and the number of others like it.
type example struct {
	assessment
	alike int
}

func assessmentsOf(examples []example) (assessments []assessment) {
	for _, e := range examples {
		assessments = append(assessments, e.assessment)
	}
	return assessments
}

// pickExamples chooses the files to explain in full. Among many it takes one of each kind, so that hundreds of the
// same can't bury the one that differs. In rest, the unexplained kinds come first.
func pickExamples(held []assessment) (examples []example, rest []assessment) {
	var kinds []example
	var repeats []assessment
	index := map[string]int{}
	for _, a := range held {
		kind := likeness(a)
		i, seen := index[kind]
		if seen && len(held) > maxDetailed {
			kinds[i].alike++
			repeats = append(repeats, a)
		} else {
			index[kind] = len(kinds)
			kinds = append(kinds, example{assessment: a})
		}
	}
	examples = kinds[:min(len(kinds), maxDetailed)]
	return examples, append(assessmentsOf(kinds[len(examples):]), repeats...)
}

// likeness is the same for files that do the same kinds of new thing or, without any, have changed in the same way.
func likeness(a assessment) string {
	first := a.Findings[0]
	text := fmt.Sprintln(a.Decision, a.Origin, a.Agents, first.Rule, first.Tier, a.isUnread)
	for _, n := range a.news {
		text += fmt.Sprintln(n.heading)
	}
	if len(a.news) == 0 {
		text += fmt.Sprintln(first.Detail, len(a.Findings))
	}
	return text
}

func (m *markdown) heldFile(e example, sayWriter, sayNeeds bool) string {
	title := fmt.Sprintf("**%s** · %s", m.link(e.File, m.code(e.Path), e.mainPlace()), m.change(e.FileFacts))
	if e.Decision == gate.Block {
		title += " · **blocked**"
	}
	var items []string
	for _, sentence := range m.sentences(e.assessment) {
		if !m.told[statement{e.Path, sentence}] {
			items = append(items, sentence)
		}
	}
	shown, more := firstReasons(e.FileFacts, maxReasons)
	for _, r := range shown {
		items = append(items, fmt.Sprintf("**%s**, %s", m.prose(string(r.Tier)), m.reason(e.FileFacts, r))+m.explain(r.rules))
	}
	if more > 0 {
		items = append(items, moreFindings(more))
	}
	if sayWriter {
		items = append(items, "Written by "+m.writer(e.File, m.commits))
	}
	if e.Decision == gate.Review && sayNeeds {
		items = append(items, "Needs "+m.needs(e.File, m.report.PullRequest))
	}
	if e.alike > 0 {
		items = append(items, "**"+plural.Count(e.alike, "more file")+" like this**, listed below")
	}
	return "---\n\n" + title + "\n\n- " + strings.Join(items, "\n- ") + "\n\n"
}

// explain gives the summary of each rule that the comment hasn't explained yet.
func (m *markdown) explain(rules []surface.RuleID) (text string) {
	for _, rule := range rules {
		if !m.explained[rule] {
			m.explained[rule] = true
			text += fmt.Sprintf("<br><sub>%s Rule %s.</sub>", m.prose(ruleSummary(rule)), m.code(string(rule)))
		}
	}
	return text
}

func (m *markdown) brief(a assessment) string {
	by := originPhrases[a.Origin]
	if a.Origin == provenance.Agent {
		by = "by " + m.agents(a.Agents)
	}
	return fmt.Sprintf("%s, %s: %s", m.link(a.File, m.code(a.Path), a.mainPlace()), by, m.gistOf(a))
}

// waysToUnblock gives the exceptions that belong in the central policy, or those for the repository's own.
func (m *markdown) waysToUnblock(p gate.Policy, held []gate.File, isCentral bool) {
	const mostLines, mostBytes = 20, 4000
	lines, omitted := exceptions(held, mostLines, isCentral)
	for len(strings.Join(lines, "\n")) > mostBytes {
		lines, omitted = lines[:len(lines)-1], omitted+1
	}
	if omitted > 0 {
		lines = append(lines, moreExceptions(omitted))
	}
	if len(lines) > 0 {
		m.printf("---\n\n%s\n\n```yaml\nexceptions:\n%s\n```\n\n", m.blockAdvice(p, isCentral), strings.Join(lines, "\n"))
	}
}
