package provenance

import (
	"slices"
	"strings"
)

var (
	objectFillers = slices.Concat([]string{"the ", "some ", "a lot of ", "significant ", "substantial ", "my ", "our "}, helpPhrases)
	// nameStops end a name and its clause, and connectives end a name in a sentence that goes on.
	nameStops   = []string{". ", ",", ";", ":", "!", "]", ")", "(", "<", "`", "*", "•", "·", "|", "—", "–", " - ", " -- ", " + ", " & ", " http"}
	connectives = []string{
		" and ", " using ", " on ", " in ", " for ", " with ", " as ", " under ", " to ", " from ", " at ", " but ", " then ", " after ",
		" based ", " running ", " through ", " per ",
	}
	// aiWords and aiQualifiers make up a name for any agent: "an AI coding assistant", "generative AI tools".
	aiWords      = []string{"ai", "llm", "llms", "genai"}
	aiQualifiers = []string{
		"a", "an", "generative", "autonomous", "automated", "coding", "agent", "agents", "assistant", "assistants", "assistance", "help",
		"tool", "tools", "tooling", "model", "models", "pair", "programmer",
	}
	anyAgentNames = []string{"an agent", "a coding agent", "an autonomous agent", "an automated agent", "a large language model", "a language model"}
)

// object is who or what a credit names.
type object struct {
	name string
	// remark is what follows the name in brackets, or after "Model:".
	remark string
	// isLinked is set for a name that is a link or code.
	isLinked   bool
	endsClause bool
}

func objectOf(text string) object {
	text = strings.TrimLeft(withoutPrefixes(text, objectFillers), `*_\—–- `)
	o := object{isLinked: strings.HasPrefix(text, "[") || strings.HasPrefix(text, "`"), endsClause: true}
	text = strings.TrimLeft(text, "[`*")
	end := indexOfAny(text, nameStops)
	if connective := indexOfAny(lower(text[:end])+" ", connectives); connective < end {
		end, o.endsClause = connective, false
	}
	o.name = strings.Trim(text[:end], `_.\ `)
	for _, help := range []string{" assistance", "'s help", "'s"} {
		o.name = strings.TrimSuffix(o.name, help)
	}
	o.remark = remarkIn(text[end:])
	return o
}

func remarkIn(text string) string {
	text = strings.TrimLeft(text, "`*_]\\ •·|.-")
	if model, found := strings.CutPrefix(text, "Model:"); found {
		return model
	}
	remark, found := strings.CutPrefix(text, "(")
	if !found || strings.HasPrefix(remark, "http") {
		return ""
	}
	remark, _, _ = strings.Cut(remark, ")")
	return remark
}

// agentNamed finds the agent in a name that can't be a person's.
func (d *Detector) agentNamed(o object) (AgentID, bool) {
	m, known := d.name(withoutPrefixes(lower(o.name+" ("+o.remark), []string{"a ", "an "}))
	switch {
	case known && m.profile.id != OtherAgent && (m.sure || m.profile.bare):
		return m.profile.id, true
	case meansAnyAgent(o.name):
		return d.toolOrOther(o.remark), true
	case known && m.sure, isModelName(o.name), isAgentsTitle(o.name):
		return d.toolOrOther(o.name), true
	}
	// A model is not a tool, so the one in "Newtool (Claude Sonnet 4.6)" doesn't give the id.
	return OtherAgent, namesModel(o.remark)
}

// meansAnyAgent accepts "AI" and "an agent". Ai is a name, and "the agent" is a part of many programs.
func meansAnyAgent(name string) bool {
	all := words(lower(name))
	isOnlyAI := hasAny(all, aiWords) && allIn(all, aiWords, aiQualifiers) && name != "Ai"
	return isOnlyAI || slices.Contains(anyAgentNames, lower(name))
}

// isModelName accepts a model's name with a vendor or a suffix, but not a sentence about one.
func isModelName(name string) bool {
	const mostWords = 5
	fields := strings.Fields(name)
	isSentence := len(fields) > mostWords || hasAny(fields, auxiliaries)
	return !isSentence && namesModel(name)
}

// isAgentsTitle accepts "Acme Agent", but not "ssh agent" or "Agent".
func isAgentsTitle(name string) bool {
	fields := strings.Fields(name)
	isTitle := len(fields) > 1 && !slices.ContainsFunc(fields, func(field string) bool { return !startsWithCapital(field) })
	return isTitle && hasAgentTitle(name)
}
