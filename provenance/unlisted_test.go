package provenance

import (
	"strings"
	"testing"
)

// originOf attributes an identity once as the author and once as a co-author.
func originOf(t *testing.T, identity string) (asAuthor, asCoAuthor Attribution) {
	t.Helper()
	d := New()
	return d.Commit(Commit{Author: parseIdentity(identity), Message: "Fix"}),
		d.Commit(Commit{Author: person, Message: "Fix\n\nCo-authored-by: " + identity})
}

func TestUnlistedAgents(t *testing.T) {
	for identity, want := range map[string]AgentID{
		"Quillo Agent <ops@example.com>":                          OtherAgent,
		"quillo-agent <5+quillo-agent@users.noreply.github.com>":  OtherAgent,
		"quillo-agent[bot] <5+x[bot]@users.noreply.github.com>":   OtherAgent,
		"AI-Reviewer-QS <x@example.com>":                          OtherAgent,
		"wren-clawd <wren@example.com>":                           OtherAgent,
		"quillocoder-v8.0 <noreply@example.com>":                  OtherAgent,
		"Quillo Assistant <quillo@example.com>":                   OtherAgent,
		"Gemini Diagnostics Agent <x@example.com>":                "gemini",
		"Quillo <noreply@quillo.example>":                         OtherAgent,
		"Quillo AI <quillo@example.com>":                          OtherAgent,
		"quillo-agent-e1 <x@example.com>":                         OtherAgent,
		"Quillo AI <hello@example.com>":                           OtherAgent,
		"Quillo AI <quillo@quillo.example>":                       OtherAgent,
		"QuilloCode <noreply@quillocode.example>":                 OtherAgent,
		"Quillo <noreply@quillo.ai>":                              OtherAgent,
		"Quillo Code <noreply@example.com>":                       OtherAgent,
		"glm-5-turbo <x@example.com>":                             OtherAgent,
		"Kimi K2.5 <x@example.com>":                               OtherAgent,
		"MiniMax-M3 <x@example.com>":                              OtherAgent,
		"Grok 4.6 Build Beta <x@example.com>":                     OtherAgent,
		"qwen3-coder-plus <x@example.com>":                        OtherAgent,
		"Ann (via Codex) <ann@example.com>":                       "codex",
		"Ann Lee (Quillo agent) <ann@example.com>":                OtherAgent,
		"Wren <agent@example.com>":                                OtherAgent,
		"Wren - QA Engineer <1111-2222@agents.example.com>":       OtherAgent,
		"Wren <wren@quillo-agent.local>":                          OtherAgent,
		"cline[bot] <205137888+renamed@users.noreply.github.com>": "cline",
	} {
		asAuthor, asCoAuthor := originOf(t, identity)
		wantAgent(t, "author "+identity, asAuthor.Evidence, want)
		wantAgent(t, "co-author "+identity, asCoAuthor.Evidence, want)
	}
}

// As an author, this could be a person at a company's address.
func TestProductAsCoAuthor(t *testing.T) {
	asAuthor, asCoAuthor := originOf(t, "Quillo <support@example.ai>")
	wantAgent(t, "author", asAuthor.Evidence, "")
	wantAgent(t, "co-author", asCoAuthor.Evidence, OtherAgent)
}

func TestLookAlikes(t *testing.T) {
	for want, identities := range map[Origin][]string{
		Human: {
			"Ann Lee <noreply@annlee.example>", "annlee <noreply@annlee.example>", "Ann <noreply@example.com>", "Ann <noreply@github.com>",
			"Ann Lee <agent@example.com>", "Ann Lee <ann@agents.example.com>", "Ann Lee <ann@example.ai>", "Ann <ann@example.ai>",
			"Ai <ai@example.com>", "Mina Ai <noreply@example.com>", "Ming AI <ai@example.com>", "Ming AI <noreply@ming.example>", "Ming AI",
			"AI Pellworth <ai@example.com>", "Oskar AI <5+oskar-ai@users.noreply.github.com>", "OSKAR AI <oskar.ai@example.com>",
			"ann-ai <5+ann-ai@users.noreply.github.com>", "Ann-AI <ann@example.com>", "Ann Lee (Acme AI) <ann@example.com>",
			"Agent Smith <smith@example.com>", "Secret Agent <x@example.com>", "agent47 <agent47@example.com>", "Ann Sargent <s@example.com>",
			"Ann Lee (Teaching Assistant) <ann@example.com>", "Ann (via GitGitGadget) <ann@example.com>", "Ann (with Jules) <ann@example.com>",
			"kimi-7 <k@example.com>", "Kimi 2005 <k@example.com>", "glm5 <g@example.com>", "AnnGPT <ann@example.com>", "Gemma Max <g@example.com>",
			"quillo <team@quillo.ai>", "AI Engineer <x@example.com>",
			"Manus <m@example.com>", "Hermes Norrowe <hermes@example.com>", "Ann Lee <ann@multica.ai>", "Ann Lee <ann@build-agent-3.example.com>",
			"anntalbot <anntalbot@example.com>", "Jenkins <ann@example.com>", "Ann Jenkins <jenkins@example.com>", "Wei Ci <wei@example.com>",
		},
		Bot: {
			"Build Agent <agent@example.com>", "Azure Pipelines Agent <x@example.com>", "buildkite-agent <x@example.com>",
			"TeamCity Agent <x@example.com>", "agent <agent@jenkins-7.example.com>", "Jenkins <jenkins@example.com>",
			"Weblate <noreply@weblate.org>", "Vercel <noreply@vercel.com>", "CLA Assistant <x@example.com>",
			"acme-ai[bot] <5+acme-ai[bot]@users.noreply.github.com>", "acmeperfbot <acmeperfbot@example.com>",
			"gemini-cli-robot <x@example.com>", "Acme Automation <x@example.com>",
		},
	} {
		for _, identity := range identities {
			asAuthor, asCoAuthor := originOf(t, identity)
			if asAuthor.Origin != want || asCoAuthor.Origin != Human {
				t.Errorf("%s: got %+v as the author and %+v as a co-author, want %s", identity, asAuthor, asCoAuthor, want)
			}
		}
	}
}

func TestEvidenceNamesNoPersonOrSession(t *testing.T) {
	d := New(CustomAgent{ID: "house", Trailers: []string{"Executed-By"}})
	for _, line := range []string{
		"Co-authored-by: Wren <secret@agents.multica.local>", "Co-authored-by: Wren <secret@agents.example.com>",
		"Co-authored-by: Secret (via OpenClaw) <secret@example.com>", "Helped-by: Quillo Agent <secret@example.com>",
		"Agent-Signature: gpt-5 on behalf of Secret", "AI-Session: secret", "Executed-By: secret", "AI disclosure: yes, ask secret@example.com",
	} {
		evidence := d.Commit(Commit{Author: person, Message: "Fix\n\n" + line}).Evidence
		if len(evidence) != 1 || strings.Contains(lower(evidence[0].Value), "secret") {
			t.Errorf("%q: got %v", line, evidence)
		}
	}
}

func TestCommitter(t *testing.T) {
	d := New()
	got := d.Commit(Commit{Author: person, Committer: Identity{"ForgeCode", "noreply@forgecode.dev"}})
	want := Evidence{SignalCommitter, "noreply@forgecode.dev", Declared, "forgecode"}
	if len(got.Evidence) != 1 || got.Evidence[0] != want {
		t.Errorf("got %v", got.Evidence)
	}
	wantAgent(t, "a rebase by an agent", d.Commit(Commit{Author: person, Committer: Identity{"Quillo Agent", "agent@example.com"}}).Evidence, "")
}
