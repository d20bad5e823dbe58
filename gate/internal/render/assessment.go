package render

import (
	"cmp"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/plural"
)

// assessment is a sensitive file with what is new in it.
type assessment struct {
	gate.File
	news []news
	// isUnread means that the file may do more than its news says.
	isUnread bool
}

func assessmentOf(f gate.File) assessment {
	isUnread := slices.ContainsFunc(f.Findings, func(finding gate.Finding) bool { return finding.EffectsUnknown })
	return assessment{File: f, news: newsOf(f.Path, f.Findings), isUnread: isUnread}
}

func gravestFirst(files []gate.File) []assessment {
	assessments := make([]assessment, len(files))
	for i, f := range files {
		assessments[i] = assessmentOf(f)
	}
	slices.SortStableFunc(assessments, byNews)
	return assessments
}

// byNews orders files by their gravest effect. Those without one follow: the blocked, the unread, and the rest by tier.
func byNews(a, b assessment) int {
	if len(a.news) > 0 && len(b.news) > 0 {
		return byGravity(a.news[0], b.news[0])
	}
	return cmp.Or(
		trueFirst(len(a.news) > 0, len(b.news) > 0),
		trueFirst(a.Decision == gate.Block, b.Decision == gate.Block),
		trueFirst(a.isUnread, b.isUnread),
		b.Findings[0].Tier.Rank()-a.Findings[0].Tier.Rank(),
	)
}

// GravestFirst returns files that have findings in the order in which a reader should meet them.
func GravestFirst(files []gate.File) []gate.File {
	sorted := make([]gate.File, len(files))
	for i, a := range gravestFirst(files) {
		sorted[i] = a.File
	}
	return sorted
}

// sentences says all that is new in a file.
func (v voice) sentences(a assessment) (sentences []string) {
	for _, n := range a.news {
		sentences = append(sentences, v.sentence(n))
	}
	if a.isUnread {
		sentences = append(sentences, "The file "+unreadWords)
	}
	return sentences
}

// gist says a file in one line: its gravest news, and then its first reasons.
func (v voice) gist(a assessment, reasons []reason, more int) string {
	const most = 3
	shown := min(len(a.news), most)
	rest := a.news[shown:]
	a.news = a.news[:shown]
	sentences := v.sentences(a)
	if len(rest) > 0 {
		sentences = append(sentences, "It has "+plural.Count(countEffects(rest), "more effect"))
	}
	var parts []string
	if len(sentences) > 0 {
		parts = append(parts, strings.Join(sentences, ". "))
	}
	for _, r := range reasons {
		urgency := v.prose(string(r.Tier)) + ", " + v.moment(r.Trigger)
		if detail := v.detail(a.Path, r); detail != "" {
			urgency = detail + " (" + urgency + ")"
		}
		parts = append(parts, urgency)
	}
	if more > 0 {
		parts = append(parts, moreFindings(more))
	}
	return strings.Join(parts, "; ")
}

func countEffects(all []news) (count int) {
	for _, n := range all {
		count += len(n.effects)
	}
	return count
}

// gistOf is the gist of a file, for a line that doesn't say whether the file was added, changed or deleted.
func (v voice) gistOf(a assessment) string {
	reasons, more := firstReasons(a.FileFacts, 1)
	return v.gist(a, reasons, more)
}

// gistBeside is the gist of a file, for a line that says so already.
func (v voice) gistBeside(a assessment) string {
	reasons, more := firstReasons(a.FileFacts, 1)
	return v.gist(a, []reason{reasons[0].beside(a.Change)}, more)
}
