package provenance

import (
	"iter"
	"slices"
	"strings"
)

var (
	questionOpeners = []string{"was", "were", "did", "is", "does", "have", "has", "which", "what", "how"}
	// useWords say that AI had a part in the change.
	useWords = []string{
		"use", "used", "using", "usage", "authored", "author", "generated", "assisted", "assistance", "written", "created", "helped",
		"disclosure", "declaration", "attribution", "involvement", "involved",
	}
	// headingWords may stand beside those in a heading such as "Generative AI usage disclosure".
	headingWords = []string{
		"generative", "of", "tool", "tools", "tooling", "model", "models", "agent", "coding", "code", "content", "contribution", "statement",
		"notice", "and", "or", "s", "required", "optional", "substantial", "significant", "level",
	}
	// claimWords may stand before "AI" in a box that says that it was used.
	claimWords = []string{"i", "we", "a", "an", "or", "contains", "includes", "help", "from", "generative", "substantial", "significant"}
	// hedges make a sentence a denial, a condition or a template's instruction.
	hedges = []string{
		"no", "not", "none", "never", "without", "t", "nor", "neither", "if", "any", "whether", "unless",
		"please", "e.g", "example", "such", "must", "should", "policy", "guidelines", "disclosed",
	}
	affirmations = []string{"yes", "y", "yep", "yeah", "true", "partially", "partly", "是", "是的"}
	denials      = []string{"no", "nope", "none", "false", "never", "not", "n", "na", "nobody", "nothing", "0", "off", "human", "manual", "否", "无"}
)

const disclosureValue = "says that AI was used"

// disclosures reads the answer to a pull request template's question about AI, which a squash copies into the commit.
func (s *scan) disclosures(lines iter.Seq[string]) {
	isAsked := false
	for line := range lines {
		line = strings.TrimSpace(clip(line))
		label, isTicked, isBox := checkbox(line)
		answer, isQuestion := aiQuestion(label)
		switch {
		case line == "" || isBox && !isTicked:
		case isBox && isQuestion && answer == "":
			s.add(SignalFooter, disclosureValue, OtherAgent)
		case isQuestion:
			isAsked = answer == ""
			s.answer(answer)
		case isBox:
			s.tickedBox(label, isAsked)
		case isAsked:
			isAsked = isInstruction(line)
			s.answer(line)
		}
	}
}

// checkbox reads a line such as "- [x] Yes". Any other line is its own label.
func checkbox(line string) (label string, isTicked, isBox bool) {
	if !strings.Contains(line, "[") {
		return line, false, false
	}
	rest, opens := strings.CutPrefix(strings.TrimLeft(line, "-*+> \t"), "[")
	tick, label, closes := strings.Cut(rest, "]")
	tick = lower(strings.TrimSpace(tick))
	if !opens || !closes || tick != "" && tick != "x" {
		return line, false, false
	}
	return strings.TrimSpace(label), tick == "x", true
}

// isUntickedBox is false for a line with an address, which is a trailer that lost its line break.
func isUntickedBox(line string) bool {
	_, isTicked, isBox := checkbox(clip(line))
	return isBox && !isTicked && !strings.Contains(line, "@")
}

// aiQuestion recognises a question or a heading about the use of AI, and returns the answer on the same line.
func aiQuestion(line string) (answer string, found bool) {
	if !mayNameAI(line) && !strings.Contains(lower(line), " used") {
		return "", false
	}
	question, answer, isAsked := strings.Cut(line, "?")
	if isAsked {
		all := words(lower(question))
		isAboutChange := hasAny(all, []string{"this", "you", "used", "these"})
		if isAboutUseOfAI(all) && isAboutChange && slices.Contains(questionOpeners, all[0]) {
			return withoutMarkup(answer), true
		}
	}
	end := indexOfAny(line, []string{":", "?"})
	all := words(lower(line[:end]))
	isLabel := end < len(line)
	isPlainTitle := slices.Contains(all, "disclosure") && !strings.HasSuffix(line, ".")
	isHeading := isLabel || isPlainTitle || hasAnyPrefix(line, []string{"#", "**"})
	// Outside a heading, "Model used:" is as often part of a bug's report.
	namesAgent := slices.Contains(all, "agent") || strings.HasPrefix(line, "#") && hasAny(all, []string{"model", "models"})
	isAboutUse := isAboutUseOfAI(all) || namesAgent && slices.Contains(all, "used")
	if isHeading && isAboutUse && allIn(all, aiWords, useWords, headingWords) {
		return withoutMarkup(line[end:]), true
	}
	// "AI was used in this PR: no" asks too.
	answer = withoutMarkup(line[end:])
	return answer, isLabel && claimsUseOfAI(all) && !hasAny(all, hedges) && startsWithYesOrNo(answer)
}

func startsWithYesOrNo(text string) bool {
	all := words(lower(text))
	return len(all) > 0 && allIn(all[:1], affirmations, denials)
}

// mayNameAI is a quick test, so that most lines needn't be split into words.
func mayNameAI(line string) bool {
	return strings.Contains(line, "AI") || strings.Contains(line, "LLM") || strings.Contains(line, " ai ") || strings.Contains(line, "_ai_")
}

func isAboutUseOfAI(all []string) bool { return hasAny(all, aiWords) && hasAny(all, useWords) }

// withoutMarkup trims an answer, and the hint in brackets that a template puts before it.
func withoutMarkup(answer string) string {
	const markup = "*_`:? \t"
	answer = strings.Trim(answer, markup)
	if strings.HasPrefix(answer, "(") {
		_, answer, _ = strings.Cut(answer, ")")
	}
	return strings.Trim(answer, markup)
}

func isInstruction(line string) bool {
	all := words(lower(line))
	return len(all) > 0 && !strings.HasPrefix(line, "#") && slices.Contains([]string{"if", "please", "see", "select", "check"}, all[0])
}

func (s *scan) answer(text string) {
	all := words(lower(text))
	key, value, _ := strings.Cut(text, ":")
	key = lower(key)
	if key == "generated-by" {
		// Under the question, it names AI even when the tool is unknown.
		s.toolTrailer(unlessDenied, "Generated-by", strings.TrimSpace(value))
		return
	}
	isNextPart := strings.HasPrefix(text, "#") || strings.HasSuffix(key, "-by") && !strings.Contains(key, " ")
	if len(all) == 0 || isNextPart || slices.Contains(denials, all[0]) || isPlaceholder(text) {
		return
	}
	agent, namesTool := s.toolAmong(text)
	claim, _, _ := strings.Cut(firstSentence(text), ", not ")
	sentence := words(lower(claim))
	isYes := slices.Contains(affirmations, all[0]) && !isUnchosen(all)
	describesUse := !hasAny(sentence, hedges) && (namesTool || claimsUseOfAI(sentence))
	if isYes || describesUse {
		s.add(SignalFooter, disclosureValue, agent)
	}
}

// isUnchosen accepts "Yes / No" and "Yes or no", as the template has them.
func isUnchosen(all []string) bool {
	return slices.Equal(all[1:], []string{"no"}) || slices.Equal(all[1:], []string{"n"}) || slices.Equal(all[1:], []string{"or", "no"})
}

func (s *scan) tickedBox(label string, isAsked bool) {
	if isAsked {
		s.answer(label)
		return
	}
	sentence, _, _ := strings.Cut(firstSentence(label), "(")
	all := words(lower(sentence))
	if claimsUseOfAI(all) && !hasAny(all, hedges) {
		s.add(SignalFooter, disclosureValue, OtherAgent)
	}
}

// claimsUseOfAI accepts "I used AI" and "This PR has AI-generated code", but not a task such as "Add AI-generated summaries".
func claimsUseOfAI(all []string) bool {
	if !isAboutUseOfAI(all) || hasAny(all, []string{"disclosure", "usage", "attribution"}) {
		return false
	}
	at := slices.IndexFunc(all, func(word string) bool { return slices.Contains(aiWords, word) })
	before, after := all[:at], all[at+1:]
	if hasAny(before, []string{"reviewed", "tested", "all"}) {
		return false // a promise that holds whether or not AI was used
	}
	if hasAny(before, useWords) || hasAny(before, []string{"contains", "includes", "this"}) {
		return allIn(before, claimWords, subjectWords, auxiliaries, adverbs, useWords, prepositions)
	}
	isPassive := hasAny(after, auxiliaries) && slices.Contains(after, "used")
	return allIn(before, claimWords, adverbs) && (isPassive || allIn(after, useWords, headingWords))
}

// toolAmong finds a tool anywhere in an answer. It returns OtherAgent if there is none.
func (d *Detector) toolAmong(text string) (AgentID, bool) {
	all := words(text)
	for i, word := range all {
		pair := strings.Join(all[i:min(i+2, len(all))], " ")
		m, known := d.name(lower(pair))
		if known && m.sure {
			return m.profile.id, true
		}
		m, known = d.name(lower(word))
		hasSurname := i+1 < len(all) && startsWithCapital(all[i+1]) && strings.Contains(text, pair)
		isProperName := (startsWithCapital(word) || len(all) == 1) && !hasSurname
		if known && (m.sure || isProperName) {
			return m.profile.id, true
		}
	}
	return OtherAgent, namesModel(text)
}
