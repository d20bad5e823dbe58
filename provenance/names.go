package provenance

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// nameKind says how easily an agent's name could be a person's.
type nameKind int

const (
	productName nameKind = iota
	noun
	givenName
)

type nameEntry struct {
	words   []string
	kind    nameKind
	profile *profile
}

type nameMatch struct {
	nameEntry
	// sure is set when no person would go by the name as written.
	sure bool
}

var (
	// toolWords turn a given name into a tool's: "Devin AI", "Claude Code".
	toolWords = []string{"ai", "agent", "assistant", "bot", "cli", "code", "coder", "coding", "llm", "model"}
	// editionWords say nothing by themselves.
	editionWords = []string{
		"app", "chat", "cloud", "web", "pro", "max", "mini", "high", "preview", "latest", "thinking", "context", "exp",
		"review", "reviewer", "desktop", "connector",
	}
)

// isVersion reports whether a word is like "4.5", "1m", "k2" or "v3".
func isVersion(word string) bool {
	i := strings.IndexAny(word, "0123456789")
	return i == 0 || i == 1
}

// name matches a lower-case text that is an agent's name and nothing else, apart from a remark in brackets.
func (d *Detector) name(text string) (nameMatch, bool) {
	if _, tool, ok := strings.Cut(strings.ReplaceAll(text, "(via ", " via "), " via "); ok {
		m, known := d.plainName(tool)
		if known && m.kind != givenName {
			m.sure = true
			return m, true
		}
	}
	return d.plainName(text)
}

func (d *Detector) plainName(text string) (best nameMatch, found bool) {
	text, remark, _ := strings.Cut(text, "(")
	all := words(text)
	for i, first := range all {
		for _, entry := range d.words[first] {
			end := i + len(entry.words)
			if end > len(all) || !slices.Equal(all[i:end], entry.words) {
				continue
			}
			rest := slices.Concat(all[:i], all[end:])
			if !entry.allows(rest) {
				continue
			}
			sure := entry.kind == productName || slices.ContainsFunc(append(rest, words(remark)...), entry.qualifies)
			// A tool's name wins over a model's: "GPT-5 Codex" is Codex.
			replacesModel := found && slices.Contains(modelFamilies, best.words[0]) && !slices.Contains(modelFamilies, first)
			if !found || replacesModel {
				best, found = nameMatch{entry, sure}, true
			}
		}
	}
	return best, found
}

// allows reports whether the other words of a name all belong to a tool, so that none can be a surname.
func (e nameEntry) allows(others []string) bool {
	return !slices.ContainsFunc(others, func(w string) bool {
		return !e.qualifies(w) && !isVersion(w) && !slices.Contains(editionWords, w) && !slices.Contains(modelFamilies, w)
	})
}

// qualifies reports whether a word beside the name shows that the tool is meant, and not a person.
func (e nameEntry) qualifies(word string) bool {
	if slices.Contains(toolWords, word) || slices.Contains(e.profile.qualifiers, word) {
		return true
	}
	if !isVersion(word) {
		return false
	}
	isShortModelVersion := len(word) <= 2 && e.kind != givenName && slices.Contains(modelFamilies, e.words[0]) // "Gemini 3"
	return strings.Contains(word, ".") || isShortModelVersion
}

// tool finds the agent in the free text of a trailer that names a tool, such as "Crush:model [tools]".
func (d *Detector) tool(text string) (AgentID, bool) {
	if m, ok := d.name(text); ok {
		return m.profile.id, true
	}
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(":,;/()[]<>+&", r) }) {
		if m, ok := d.name(part); ok {
			return m.profile.id, true
		}
	}
	all := words(text)
	for i, word := range all {
		m, ok := d.name(word)
		isQualified := i == 0 && len(all) > 1 && ok && (hasToolWord(all[1:]) || namesModel(text))
		if ok && m.sure || isQualified {
			return m.profile.id, true
		}
	}
	return "", false
}

func (d *Detector) toolOrOther(text string) AgentID {
	if agent, known := d.tool(lower(text)); known {
		return agent
	}
	return OtherAgent
}

// hasToolWord reports whether a name has a word such as "agent" or "code". Ai is left out, as it is a name.
func hasToolWord(all []string) bool {
	return slices.ContainsFunc(all, func(word string) bool { return lower(word) != "ai" && slices.Contains(toolWords, lower(word)) })
}

// namesAI reports whether a text speaks of AI in general or of a model. Ai is also a given name, so case matters.
func namesAI(text string) bool {
	all := words(text)
	for _, word := range all {
		folded := lower(word)
		if word == "AI" || word == "ai" || folded == "llm" || folded == "llms" {
			return true
		}
		family := strings.TrimRight(folded, "0123456789.")
		endsInVersion := family != folded
		if slices.Contains(modelFamilies, family) && (endsInVersion || slices.ContainsFunc(all, isVersion)) {
			return true
		}
	}
	return strings.Contains(lower(text), "language model")
}

// romanisedName is one or two syllables of Chinese or Japanese, the languages in which Ai is a name.
var romanisedName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:(?:[zcs]h|[bpmfdtnlgkhjqxrzcsyw])?[aeiou]{1,3}(?:ng|n)?-?){1,2}$`)
})

// isPersonNamedAi accepts "Ming AI" and "AI Pellworth", where the name is written in capitals.
func isPersonNamedAi(name string) bool {
	if given, isSurname := strings.CutSuffix(name, " AI"); isSurname {
		return romanisedName().MatchString(strings.ReplaceAll(lower(given), " ", ""))
	}
	surname, isGivenName := strings.CutPrefix(name, "AI ")
	return isGivenName && startsWithCapital(surname) && !strings.Contains(surname, " ") && !meansAnyAgent(name)
}

// namesPerson reports whether a trailer's value, which names no known tool, reads as a person.
func namesPerson(value string) bool {
	who := parseIdentity(value)
	name, _, _ := strings.Cut(who.Name, "(")
	isAI := namesAI(who.Name) && who.Email == "" && !isPersonNamedAi(who.Name)
	if isAI || hasToolWord(words(name)) {
		return false
	}
	if who.Email != "" || strings.HasSuffix(lower(strings.TrimSpace(name)), " on github") {
		return true
	}
	name, _, _ = strings.Cut(name, " via ")
	return len(strings.Fields(name)) >= 2 && !strings.ContainsAny(name, "0123456789:/[")
}
