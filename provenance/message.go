package provenance

import (
	"slices"
	"strings"
)

// maxEvidence bounds the evidence kept for one agent.
const maxEvidence = 8

// scan collects the evidence in one commit or pull request. It reads the whole message, since git's own trailer
// parser sees only the last paragraph.
type scan struct {
	*Detector
	evidence []Evidence
	people   []Identity
	seen     map[Identity]bool
	// coAuthors and fromReview count the co-authors, and the evidence that came from a reviewing agent.
	coAuthors, fromReview int
}

// add records evidence, and reports whether it is new and was kept.
func (s *scan) add(signal Signal, value string, agent AgentID) bool {
	e := Evidence{signal, value, Declared, agent}
	count := 0
	for _, old := range s.evidence {
		if old == e {
			return false
		}
		if old.Agent == agent {
			count++
		}
	}
	if count >= maxEvidence {
		return false
	}
	s.evidence = append(s.evidence, e)
	return true
}

func (s *scan) identity(signal Signal, who Identity) {
	if signal == SignalCoAuthor {
		s.coAuthors++
	}
	if agent, value, ok := s.identify(signal, who); ok {
		isNew := s.add(signal, value, agent)
		if isNew && signal == SignalCoAuthor && slices.Contains(reviewAccounts, who.AccountID()) {
			s.fromReview++
		}
		return
	}
	if who == (Identity{}) || isBot(who) || s.seen[who] {
		return
	}
	if s.seen == nil {
		s.seen = map[Identity]bool{}
	}
	s.seen[who] = true
	s.people = append(s.people, who)
}

// isSuggestion recognises the commits of GitHub's "Commit suggestion" button.
func (s *scan) isSuggestion(c Commit) bool {
	if s.coAuthors == 0 || s.fromReview < len(s.evidence) {
		return false
	}
	subject, _, _ := strings.Cut(c.Message, "\n")
	hasDefaultSubject := strings.HasPrefix(subject, "Update ") && len(strings.Fields(subject)) == 2 // "Update FILE"
	isWebEdit := c.Committer.Email == "noreply@github.com" && hasDefaultSubject
	return s.fromReview > 0 || strings.HasPrefix(subject, "Apply suggestion") || isWebEdit
}

// title reads any line, since a merge or a squash moves a subject into the body.
func (s *scan) title(line string) {
	for _, title := range s.titles {
		if strings.HasPrefix(strings.TrimPrefix(line, "* "), title.text) {
			s.add(SignalFooter, "subject starts with "+strings.TrimSpace(title.text), title.agent)
		}
	}
}

// marks finds the links and fixed phrases, which count anywhere.
func (s *scan) marks(text string) {
	text = lower(text)
	for _, link := range s.links {
		if hasLinkWithID(text, link.text) {
			s.add(SignalLink, link.text+"…", link.agent)
		}
	}
	for _, phrase := range s.phrases {
		if strings.Contains(text, phrase.text) {
			s.add(SignalFooter, quotable(strings.Trim(phrase.text, "<!-#: ")), phrase.agent)
		}
	}
}

// hasLinkWithID reports whether a text has a link with a session's id after it.
func hasLinkWithID(text, link string) bool {
	for {
		_, rest, _ := strings.Cut(text, link)
		if rest == "" {
			return false
		}
		if isWordByte(rest[0]) {
			return true
		}
		text = rest
	}
}

// lines finds trailers, credits and the answers to a template's questions.
func (s *scan) lines(text string) {
	lines := linesOf(text)
	for line := range lines {
		s.title(line)
		s.trailersIn(line)
	}
	s.closingTrailers(lines)
	for line := range unwrap(lines) {
		s.creditsIn(line)
	}
	s.disclosures(lines)
}

// committer counts only an agent that signs as the committer by design, since a rebase makes anyone the committer.
func (s *scan) committer(who Identity) {
	address := lower(who.Email)
	if agent, ok := s.committers[address]; ok {
		s.add(SignalCommitter, address, agent)
	}
}
