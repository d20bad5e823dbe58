package gate

import (
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/provenance"
)

// minPhraseLength keeps out phrases such as "AI" and "agent", which people's messages have too.
const minPhraseLength = 8

var (
	trailerKey = lazyregexp.New(`^[A-Za-z0-9][\w-]+$`)
	// peoplesTrailers are in so many people's commits that none can stand for one agent.
	peoplesTrailers = []string{
		"signed-off-by", "co-authored-by", "co-developed-by", "reviewed-by", "acked-by", "tested-by", "reported-by", "suggested-by",
		"change-id", "fixes", "closes", "refs",
	}
)

func (r *policyReader) agent(n *yaml.Node) (a provenance.CustomAgent) {
	r.mapping(n, "an entry of agents", fields{
		"id":       func(n *yaml.Node) { a.ID = provenance.AgentID(strings.ToLower(r.text(n, "id"))) },
		"emails":   func(n *yaml.Node) { a.Emails = r.agentNames(n, "one mail address", "@") },
		"logins":   func(n *yaml.Node) { a.Logins = r.agentNames(n, "one login", "") },
		"branches": func(n *yaml.Node) { a.Branches = r.agentNames(n, "one branch prefix", "") },
		"trailers": func(n *yaml.Node) { a.Trailers = listOf(r, n, r.agentTrailer) },
		"phrases":  func(n *yaml.Node) { a.Phrases = listOf(r, n, r.agentPhrase) },
	}, "id")
	if len(a.Emails)+len(a.Logins)+len(a.Branches)+len(a.Trailers)+len(a.Phrases) == 0 {
		r.fail(n, "agent %q can't be recognised; give it emails, logins, branches, trailers or phrases", a.ID)
	}
	return a
}

func (r *policyReader) agentNames(n *yaml.Node, what, mustHold string) []string {
	return listOf(r, n, func(n *yaml.Node) string {
		text := r.text(n, what)
		if !strings.Contains(text, mustHold) || strings.ContainsAny(text, " ,;<>*") {
			r.fail(n, "%q is not %s; write each one in full, as its own list item", withoutAddresses(text), what)
		}
		return strings.TrimPrefix(text, "@")
	})
}

func (r *policyReader) agentTrailer(n *yaml.Node) string {
	const advice = "write the key alone, such as Executed-By; to match a key with its value, put both in quotes under phrases"
	if n.Kind == yaml.MappingNode {
		r.fail(n, "a trailer has a colon; %s", advice)
	}
	key := r.text(n, "a trailer")
	switch {
	case !trailerKey.MatchString(key):
		r.fail(n, "trailer %q is not a key; %s", withoutAddresses(key), advice)
	case slices.Contains(peoplesTrailers, strings.ToLower(key)):
		r.fail(n, "trailer %q is in people's commits too; list the agent's address under emails", key)
	}
	return key
}

func (r *policyReader) agentPhrase(n *yaml.Node) string {
	if n.Kind == yaml.MappingNode {
		r.fail(n, "a phrase has a colon; put quotes around it")
	}
	phrase := r.text(n, "a phrase")
	switch {
	case utf8.RuneCountInString(phrase) < minPhraseLength:
		r.fail(n, "phrase %q would match people's messages too; use at least %d characters", withoutAddresses(phrase), minPhraseLength)
	case strings.ContainsAny(phrase, "\r\n"):
		r.fail(n, "a phrase has a line break; write each line as its own list item")
	}
	return phrase
}
