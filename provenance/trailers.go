package provenance

import (
	"iter"
	"slices"
	"strings"
)

// trailerKind says what a tool-neutral trailer's value must be to count.
type trailerKind int

const (
	noCredit     trailerKind = iota
	coAuthor                 // an agent's identity
	signOff                  // an agent's identity, as an author would have it
	unlessPerson             // anything but a person
	unlessDenied             // anything but "no"
	session                  // anything, which is kept out of the evidence
	ifAI                     // a text with an agent or a model in it
	ifNamed                  // a name that can't be a person's
)

var neutralTrailers = map[string]trailerKind{
	"co-authored-by": coAuthor, "coauthored-by": coAuthor, "co-author": coAuthor, "co-developed-by": coAuthor, "authored-by": coAuthor,
	"signed-off-by": signOff,
	"assisted-by":   unlessPerson, "assited-by": unlessPerson,
	"ai-assisted": unlessDenied, "ai-generated": unlessDenied, "ai-tool": unlessDenied, "ai-tools": unlessDenied, "ai-model": unlessDenied,
	"ai-assistant": unlessDenied, "ai-agent": unlessDenied, "coding-agent": unlessDenied, "agent-signature": unlessDenied,
	"llm-assisted": unlessDenied, "agent-assisted": unlessDenied,
	"ai-session": session, "ai-session-id": session, "agent-session": session, "agent-session-id": session, "agent-id": session,
	"generated-by": ifAI, "generated-with": ifAI, "made-with": ifAI, "assisted-with": ifAI,
	"co-authored": ifNamed, "agent-model": ifNamed, "agent-name": ifNamed, "entire-agent": ifNamed,
}

// otherRoles start the words for a part in a change other than writing it, or for a relation between programs.
var otherRoles = []string{
	"report", "review", "test", "ack", "nack", "suggest", "found", "find", "spot", "notic", "request", "approv", "detect", "discover",
	"identif", "inspir", "verif", "validat", "analy", "diagnos", "flag", "caught", "audit", "check", "rais", "mention", "pointed",
	"propos", "recommend", "reproduc", "bisect", "debug", "investigat", "triag", "research", "idea", "discuss", "feedback", "scan", "fuzz",
	"trigger", "block", "use", "supersed", "replac", "caus", "requir", "support", "compatib", "works", "view", "sponsor", "fund",
	"broken", "affect", "need", "call", "merged", "confirm", "evaluat", "benchmark", "power",
}

// closingKeys are common words, so they count only in the last paragraph and with nothing but a name.
var closingKeys = []string{"agent", "model", "ai", "llm", "tool", "assistant"}

// isOtherRole reports whether words such as "reviewed and tested" leave out the writing.
func isOtherRole(all []string) bool {
	hasOtherRole := slices.ContainsFunc(all, func(word string) bool { return hasAnyPrefix(word, otherRoles) })
	return hasOtherRole && !hasAny(all, writingVerbs)
}

func kindOf(key string) trailerKind {
	if kind, listed := neutralTrailers[key]; listed {
		return kind
	}
	if !hasAnySuffix(key, []string{"-by", "-with", "-using", "-via"}) {
		return noCredit
	}
	parts := strings.Split(key, "-")
	switch {
	case isOtherRole(parts) || slices.Contains(parts, "not"):
		return noCredit
	case slices.Contains(aiWords, parts[0]):
		return unlessDenied
	}
	return ifNamed
}

func (s *scan) trailersIn(line string) {
	folded := lower(line)
	for colon := 0; ; colon++ {
		n := strings.IndexByte(folded[colon:], ':')
		if n < 0 {
			return
		}
		colon += n
		key, start := keyBefore(folded[:colon])
		kind, entries := kindOf(key), s.trailers[key]
		if kind == noCredit && entries == nil {
			continue
		}
		written := strings.TrimRight(line[start:colon], "* ")
		where := positionAfter(folded[:start])
		value := strings.TrimLeft(valueAt(line, colon+1), "* ")
		switch {
		case where == quoted || value == "":
		case kind == coAuthor || kind == signOff:
			s.identityTrailer(kind, where == ownClause || followsSubject(folded[:start]), value)
		case where == ownClause:
			s.agentTrailer(entries, written, value)
			s.toolTrailer(kind, written, value)
		case kind != noCredit && followsSubject(folded[:start]) && objectOf(value).endsClause:
			s.toolTrailer(ifNamed, written, value)
		}
	}
}

// followsSubject accepts the words before the key in "Unit tests Generated-by: Codex".
func followsSubject(before string) bool {
	lead, isQuoted := clauseBefore(strings.TrimSuffix(before, ": "))
	return !isQuoted && len(lead) > 0 && isSubject(lead) && lead[len(lead)-1] != "the"
}

// keyBefore returns the key that ends text, with "assisted by" read as "assisted-by", and where it starts.
func keyBefore(text string) (key string, start int) {
	text = strings.TrimSuffix(strings.TrimSuffix(text, " "), "**")
	wordStart := func(end int) int {
		for end > 0 && isWordByte(text[end-1]) {
			end--
		}
		return end
	}
	start = wordStart(len(text))
	if slices.Contains(prepositions, text[start:]) && start > 1 && text[start-1] == ' ' {
		verbStart := wordStart(start - 1)
		verb := text[verbStart : start-1]
		if hasAnySuffix(verb, writingVerbs) || neutralTrailers[verb+"-by"] != noCredit {
			start = verbStart
		}
	}
	key = strings.TrimLeft(text[start:], "-_")
	return strings.ReplaceAll(key, " ", "-"), len(text) - len(key)
}

func isWordByte(c byte) bool {
	return 'a' <= c && c <= 'z' || '0' <= c && c <= '9' || c == '-' || c == '_'
}

func (s *scan) identityTrailer(kind trailerKind, standsAlone bool, value string) {
	who := parseIdentity(value)
	_, _, hasAgentsAddress := s.byAddress(who)
	switch {
	case !standsAlone && !hasAgentsAddress:
	case kind == coAuthor:
		s.identity(SignalCoAuthor, who)
	default:
		if agent, shown, ok := s.identify(SignalAuthor, who); ok {
			s.add(SignalTrailer, "Signed-off-by: "+shown, agent)
		}
	}
}

func (s *scan) toolTrailer(kind trailerKind, key, value string) {
	value, _, _ = strings.Cut(value, " on behalf of ")
	if kind == noCredit {
		return
	}
	agent, isID := s.ids[lower(value)]
	if isID && kind == unlessPerson {
		s.add(SignalTrailer, key+": "+quotable(value), agent)
		return
	}
	all := words(lower(value))
	if len(all) == 0 || isPlaceholder(value) || slices.Contains(denials, all[0]) {
		return
	}
	if kind == ifNamed {
		s.namedTrailer(key, value)
		return
	}
	agent, known := s.toolIn(value)
	if !known {
		agent = OtherAgent
	}
	// A subject such as "ai-agent: fix the prompt" starts with a component.
	isComponent := key == lower(key) && !strings.HasSuffix(key, "by") && len(all) > 2 && !slices.Contains(affirmations, all[0])
	switch {
	case kind == ifAI && (isScript(value) || !known && !namesAI(value)):
		s.namedTrailer(key, value)
	case kind == unlessPerson && !known && namesPerson(value):
	case kind == unlessDenied && isComponent:
		s.namedTrailer(key, value)
	case kind == session:
		if startsWithCapital(key) {
			s.add(SignalTrailer, key, agent)
		}
	default:
		s.add(SignalTrailer, key+": "+quotable(value), agent)
	}
}

// namedTrailer reads a trailer that may name a person or an agent, such as "Helped-by".
func (s *scan) namedTrailer(key, value string) {
	if who := parseIdentity(value); who.Email != "" {
		if agent, shown, ok := s.identify(SignalCoAuthor, who); ok {
			s.add(SignalTrailer, key+": "+shown, agent)
		}
		return
	}
	o := objectOf(value)
	agent, named := s.agentNamed(o)
	m, known := s.name(lower(o.name))
	if known && m.kind == noun {
		agent, named = m.profile.id, true
	}
	if named && !isScript(value) {
		s.add(SignalTrailer, key+": "+quotable(o.name), agent)
	}
}

// closingTrailers reads lines such as "Model: gpt-5" in the last paragraph.
func (s *scan) closingTrailers(lines iter.Seq[string]) {
	var closing []string // the lines with such a key in the latest paragraph
	isSubject, isInParagraph := true, false
	for line := range lines {
		if line != "" && !isInParagraph {
			closing = closing[:0]
		}
		key, _, _ := strings.Cut(clip(line), ": ")
		if !isSubject && startsWithCapital(key) && slices.Contains(closingKeys, lower(key)) {
			closing = append(closing, line)
		}
		isSubject, isInParagraph = false, line != ""
	}
	for _, line := range slices.Backward(closing) {
		key, value, _ := strings.Cut(clip(line), ": ")
		isOnlyName := objectOf(value).endsClause && !strings.Contains(value, ",")
		if isOnlyName {
			s.namedTrailer(key, value)
		}
	}
}

// isPlaceholder accepts what a template has in place of a value, such as "<tool>" or "[Tool Name]".
func isPlaceholder(value string) bool {
	isBracketed := hasAnyPrefix(lower(value), []string{"<", "{", "$", "[tool", "[name", "[model", "[agent", "[your", "agent_name"})
	return isBracketed && !strings.Contains(value, "@")
}

// toolIn finds a known agent in a trailer's value. With an address, a given name alone is a person.
func (s *scan) toolIn(value string) (AgentID, bool) {
	if who := parseIdentity(value); who.Email != "" {
		agent, _, ok := s.identify(SignalCoAuthor, who)
		return agent, ok
	}
	return s.tool(lower(value))
}

// isScript reports whether a value starts with the path of a generator script, whatever words that holds.
func isScript(value string) bool {
	first, _, _ := strings.Cut(lower(value), " ")
	return strings.HasPrefix(first, "./") || hasAnySuffix(first, []string{".sh", ".py", ".js", ".mjs", ".ts", ".go", ".rb", ".pl"})
}

func (s *scan) agentTrailer(entries []trailerEntry, key, value string) {
	for _, e := range entries {
		if e.value == "" {
			s.add(SignalTrailer, key, e.agent) // the value is a session's id
		} else if e.value == lower(value) {
			s.add(SignalTrailer, key+": "+value, e.agent)
		}
	}
}
