// Package render writes reports for people and for programs. Every text from a repository passes through escape.
package render

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/escape"
	"github.com/provenancegate/provenance-gate/gate/internal/plural"
	"github.com/provenancegate/provenance-gate/provenance"
)

// voice escapes and marks up a repository's text for one output format, so that all formats can share their sentences.
type voice struct {
	code, prose func(string) string
}

var (
	plainVoice    = voice{escape.Line, escape.Line}
	markdownVoice = voice{escape.Code, escape.Prose}
)

// name marks up a name that shares its line with several others.
func (v voice) name(text string) string {
	const longest = 100
	return v.code(escape.Cut(escape.Line(escape.Cut(text, longest)), longest)) // escapes make it longer again
}

// capitalised starts a sentence whose first word is ours.
func capitalised(text string) string {
	if text == "" || text[0] >= utf8.RuneSelf {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

// some lists the first few items, and counts the rest.
func some[T any](items []T, most int, separator string, show func(T) string) string {
	var parts []string
	for _, item := range items[:min(len(items), most)] {
		parts = append(parts, show(item))
	}
	if len(items) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(parts, separator), len(items)-most)
	}
	return strings.Join(parts, separator)
}

func (v voice) logins(logins []string) string {
	return some(logins, 6, ", ", func(login string) string { return v.code("@" + login) })
}

func (v voice) approvers(from []gate.Approver) string {
	return some(from, 10, ", ", func(a gate.Approver) string { return v.code(string(a)) })
}

// Headline states the verdict in a few words. It holds no text from the pull request.
func Headline(r gate.Report) string {
	count := map[gate.Decision]int{}
	for i := range r.Files {
		count[r.Files[i].Decision]++
	}
	waiting := " awaiting approval"
	if r.Uncommitted != "" { // nobody approves that
		waiting = " held"
	}
	blocked, held, approved := count[gate.Block], count[gate.Review], count[gate.Approved]
	switch {
	case blocked > 0 && held > 0:
		return plural.Count(blocked, "file") + " blocked, " + plural.Count(held, "file") + waiting
	case blocked > 0:
		return plural.Count(blocked, "file") + " blocked"
	case held > 0:
		return plural.Count(held, "file") + waiting
	case slices.ContainsFunc(r.Files, func(f gate.File) bool { return f.SelfApproved }):
		return plural.Count(approved, "sensitive file") + " self-approved"
	case approved > 0:
		return plural.Count(approved, "sensitive file") + " approved"
	}
	return "nothing is held"
}

// fileCounts counts the changed files by origin.
func fileCounts(r gate.Report) string {
	var parts []string
	for _, origin := range origins {
		if n := r.Count(origin); n > 0 {
			parts = append(parts, plural.Number(n)+" "+originPhrases[origin])
		}
	}
	if len(parts) == 0 {
		return "No files changed."
	}
	return plural.Count(len(r.Files), "file") + " changed: " + strings.Join(parts, ", ") + "."
}

var (
	origins       = []provenance.Origin{provenance.Agent, provenance.Unknown, provenance.Bot, provenance.Human}
	originPhrases = map[provenance.Origin]string{
		provenance.Agent: "by an agent", provenance.Unknown: "of unknown origin", provenance.Bot: "by a bot", provenance.Human: "with no agent evidence",
	}
	signalPhrases = map[provenance.Signal]string{
		provenance.SignalPRAuthor: "opened by", provenance.SignalPRBody: "description has", provenance.SignalNote: "git-ai note in",
	}
)

func (v voice) agents(ids []provenance.AgentID) string {
	return some(ids, 4, ", ", func(id provenance.AgentID) string {
		if id == provenance.OtherAgent {
			return "an agent"
		}
		return v.code(string(id))
	})
}

// change describes what happened to a file.
func (v voice) change(f gate.FileFacts) string {
	text := v.prose(string(f.Change))
	if f.OldPath != "" {
		text += " from " + v.code(f.OldPath)
	}
	if f.Lines != (gate.LineCounts{}) {
		text += fmt.Sprintf(", +%d −%d", f.Lines.Added, f.Lines.Deleted)
	}
	return text
}

// commitIndex finds a report's commits, current and earlier.
type commitIndex map[gate.SHA]gate.Commit

func indexCommits(r gate.Report) commitIndex {
	index := commitIndex{}
	for _, c := range slices.Concat(r.Earlier, r.Commits) {
		index[c.SHA] = c
	}
	return index
}

// writer says who wrote a file, and why we think so.
func (v voice) writer(f gate.File, commits commitIndex) string {
	switch {
	case f.Origin == provenance.Unknown && len(f.Commits) > 0:
		return "unknown, as part of the pull request's earlier history can't be read"
	case f.Origin == provenance.Unknown:
		return "unknown, as no commit explains the change; it counts as an agent's"
	case f.Origin == provenance.Bot:
		return "a bot"
	case f.Origin == provenance.Human:
		return "a human (no agent evidence)"
	}
	var seen, reasons []string
	for i, sha := range slices.Concat(f.Commits, f.Earlier) {
		for _, e := range commits[sha].EvidenceFor(f.FileFacts) {
			if slices.Contains(seen, e.Value) {
				continue
			}
			signal, ok := signalPhrases[e.Signal]
			if !ok {
				signal = v.prose(string(e.Signal))
			}
			reason := signal + " " + v.code(e.Value)
			if e.Strength == provenance.Declared {
				reason += " in " + v.code(sha.Short())
			}
			if i >= len(f.Commits) {
				reason += ", which a force-push removed"
			}
			seen = append(seen, e.Value)
			reasons = append(reasons, reason)
		}
	}
	return v.agents(f.Agents) + " (" + some(reasons, 2, "; ", func(s string) string { return s }) + ")"
}
