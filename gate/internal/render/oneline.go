package render

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/escape"
)

// statusVoice keeps one name from using up a status's 140 characters.
var statusVoice = voice{code: func(text string) string { return escape.Cut(escape.Line(text), 40) }, prose: escape.Line}

// StatusDescription says what is new, and what a commit status is waiting for. If that needs more characters than there
// is room for, the count of files is left out.
func StatusDescription(r gate.Report, room int) string {
	var waitsFor string
	switch r.Verdict {
	case gate.VerdictBlock:
		waitsFor = "removal, or an exception in the policy"
	case gate.VerdictReview:
		waitsFor = plainVoice.needs(r.Held()[0], r.PullRequest)
	default:
		return capitalised(Headline(r))
	}
	news := StatusNews(r)
	switch {
	case news == "" && r.Verdict == gate.VerdictBlock:
		return Headline(r) + ": needs " + waitsFor
	case news == "":
		return Headline(r) + ": " + waitsFor
	}
	text := news + ". Needs " + waitsFor
	whole := Headline(r) + ". " + text
	if utf8.RuneCountInString(whole) <= room {
		return whole
	}
	return text
}

// StatusNews returns the gravest sentence about the files that give the verdict, or "" if they have none.
func StatusNews(r gate.Report) string {
	decisive := slices.DeleteFunc(r.Held(), func(f gate.File) bool { return gate.Verdict(f.Decision) != r.Verdict })
	if len(decisive) == 0 {
		return ""
	}
	gravest := gravestFirst(decisive)[0]
	switch {
	case len(gravest.news) > 0:
		return statusVoice.sentenceNaming(gravest.news[0], 2)
	case gravest.isUnread:
		return "A file " + unreadWords
	}
	return ""
}

// Annotation is a note on one line of a file's new content.
type Annotation struct {
	Line int
	Text string
}

// Annotate says in one line why a file is held or reported.
func Annotate(f gate.File) Annotation {
	a := assessmentOf(f)
	text := fmt.Sprintf("%s. %s The change is %s.", plainVoice.gistOf(a), ruleSummary(f.Findings[0].Rule), originPhrases[f.Origin])
	return Annotation{Line: max(headLineOf(a.mainPlace(), f.Hunks), 1), Text: text}
}

// WriteReason says in one line what a file that an agent is about to write would do, and what would run it.
func WriteReason(f gate.File) string {
	reasons, _ := firstReasons(f.FileFacts, gistReasons)
	text := Gist(f) + "."
	for _, rule := range rulesOf(reasons) {
		text += fmt.Sprintf(" %s [%s]", ruleSummary(rule), rule)
	}
	return text
}

const gistReasons = 2

// Gist names a file, and says in one line why it is sensitive.
func Gist(f gate.File) string {
	reasons, more := firstReasons(f.FileFacts, gistReasons)
	return escape.Cut(escape.Line(f.Path), 300) + ": " + escape.Cut(plainVoice.gist(assessmentOf(f), reasons, more), 1500)
}
