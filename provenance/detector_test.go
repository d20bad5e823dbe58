package provenance

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

var person = Identity{"Ann Lee", "ann@example.com"}

func wantAgent(t *testing.T, what string, evidence []Evidence, want AgentID) {
	t.Helper()
	if got := Agents(evidence); want == "" && len(got) > 0 || want != "" && !slices.Equal(got, []AgentID{want}) {
		t.Errorf("%q: got %v, want %q", what, evidence, want)
	}
}

var messages = map[string]AgentID{
	"Co-Authored-By: Claude Opus 4.8 (1M context) <noreply@anthropic.com>":   "claude-code",
	"  * co-authored-by: Claude <NoReply@Anthropic.com>\r":                   "claude-code",
	"# Co-authored-by: Claude <<EMAIL>>":                                     "claude-code",
	"Co-authored-by: Claude <ann+claude@example.com>":                        "claude-code",
	"Co-authored-by: Claude":                                                 "claude-code",
	"fix it Co-authored-by: x <openhands@all-hands.dev> Co-authored-by: y":   "openhands",
	"Co-authored-by: Ann Lee <openhands@all-hands.dev>":                      "openhands",
	"Co-authored-by: Gemini CLI <noreply@google.com>":                        "gemini",
	"Co-authored-by: Gemini 2.5 Pro <gemini@example.com>":                    "gemini",
	"Co-authored-by: Cascade <ann@example.com>":                              "windsurf",
	"Co-authored-by: Windsurf Cascade":                                       "windsurf",
	"Co-authored-by: Cline <cline@example.com>":                              "cline",
	"Co-authored-by: Goose <opensource@block.xyz>":                           "goose",
	"Co-authored-by: TRAE CLI <noreply@bytedance.com>":                       "trae",
	"Co-authored-by: CodeBuddy Code":                                         "codebuddy",
	"Co-authored-by: OpenCode.ai <Opus 4.6>":                                 "opencode",
	"Co-authored-by: roomote[bot] <1+roomote[bot]@users.noreply.github.com>": "roo",
	"Co-authored-by: ChatGPT <chat@example.com>":                             OtherAgent,
	"Assisted-by: GitHub Copilot (model: Claude Opus 4.5, autonomous)":       "copilot",
	"Assisted-by: Claude Sonnet 4.5 via Crush <crush@charm.land>":            "crush",
	"Assisted-by: GLM 4.6 via Crush":                                         "crush",
	"Assisted-by: Claude:claude-3-opus coccinelle sparse":                    "claude-code",
	"Assited-by: OpenCode (gpt-5)":                                           "opencode",
	"Assisted by: Devin":                                                     "devin",
	"Assisted-by: Opus 4.6":                                                  "claude-code",
	"🤖 Generated with newtool":                                               OtherAgent,
	"Co-authored-by: Ann Lee (claude-sonnet-4-20250514) <ann@example.com>":   "claude-code",
	"Assisted-by: AI":                                            OtherAgent,
	"Assisted-by: Zed Agent":                                     OtherAgent,
	"Assisted-by: Newtool:model-7":                               OtherAgent,
	"Assisted-by: https://example.com/chat/1":                    OtherAgent,
	"Ai-assisted: true":                                          OtherAgent,
	"AI-Tools: Cursor":                                           "cursor",
	"Generated-by: Llama 3.1":                                    OtherAgent,
	"Generated-by: GitHub Copilot 1.2":                           "copilot",
	"Assisted by [Amazon Q Developer](https://example.com)":      "amazon-q",
	"Ultraworked with [Sisyphus](https://example.com)":           "sisyphus",
	"🤖 Generated with [Nori](https://example.com)":               "nori",
	"Generated with [Firebender](https://example.com)":           "firebender",
	"GENERATED WITH CLAUDE CODE":                                 "claude-code",
	"Tidy up 🤖 Generated with Claude Code (https://example.com)": "claude-code",
	"This PR was generated with Claude Code and then read.":      "claude-code",
	"See https://chatgpt.com/codex/tasks/task_e_1":               "codex",
	"X-Lovable-Edit-ID: edt-1":                                   "lovable",
	"x\x00Made-with: Cursor":                                     "cursor",

	"Co-authored-by: Claude Norrowe <claude@norrowe.example>":                   "",
	"Co-authored-by: Claude <claude.norrowe@example.com>":                       "",
	"Co-authored-by: Devin <devin@example.com>":                                 "",
	"Co-authored-by: Jules <noreply@github.com>":                                "",
	"Co-authored-by: devin-42 <devin@example.com>":                              "",
	"Co-authored-by: Goose <5+ann@users.noreply.github.com>":                    "",
	"Co-authored-by: Ann Lee (OpenHands) <ann@all-hands.dev>":                   "",
	"Co-authored-by: Ann <noreply@google.com>":                                  "",
	"Co-authored-by: x <41898282+github-actions[bot]@users.noreply.github.com>": "",
	"Co-authored-by: x <noreply@anthropic.com.example.org>":                     "",
	"Reviewed-by: Claude <noreply@anthropic.com>":                               "",
	"Strip `Co-authored-by: Claude <noreply@anthropic.com>` lines":              "",
	"Explain the Assisted-by: trailer":                                          "",
	"Assisted-by: Ann Lee":                                                      "",
	"Assisted-by: Ai Pellworth":                                                 "",
	"Assisted-by: Claude Norrowe":                                               "",
	"Assisted-by: Devin <lior@example.com>":                                     "",
	"Assisted-by: ann98 on GitHub":                                              "",
	"Assisted-by: Ann Lee via #123":                                             "",
	"🤖 Generated with Ann Lee":                                                  "",
	"🤖 Generated by release-tool":                                               "",
	"Assisted-by: @ann":                                                         "",
	"Assisted-by: <tool>":                                                       "",
	"Assisted-by: none":                                                         "",
	"AI-assisted: no":                                                           "",
	"Generated-by: protoc 3.21":                                                 "",
	"Generated-by: scripts/claude/sync.sh":                                      "",
	"Generated by scripts/bump-version.sh":                                      "",
	"Generated with Claude Norrowe":                                             "",
	"Generated by cursor pagination":                                            "",
	"Ignore files generated by Claude Code":                                     "",
	`Drop the "Generated with Claude Code" footer`:                              "",
	"Links look like https://claude.ai/code/session_<id>":                       "",
	"Replit-Commit-Author: Deployment":                                          "",
	"Entire-Checkpoint: 1b31c99f9df4":                                           "",
	"aider: fix the docs":                                                       "",
}

func TestMessages(t *testing.T) {
	d := New()
	for line, want := range messages {
		wantAgent(t, line, d.Commit(Commit{Author: person, Message: "Subject\n\n" + line + "\n\nMore text.\n"}).Evidence, want)
	}
}

func TestEveryMarkInTheTableIsFound(t *testing.T) {
	d := New()
	for _, p := range profiles {
		var authors []Identity
		for _, email := range p.emails {
			authors = append(authors, Identity{"x", email})
		}
		for _, host := range p.hosts {
			authors = append(authors, Identity{"x", "x@" + host})
		}
		for _, login := range p.logins {
			authors = append(authors, Identity{"x", login + "@users.noreply.github.com"})
		}
		for _, id := range p.accounts {
			authors = append(authors, Identity{"x", id + "+renamed@users.noreply.github.com"})
		}
		for _, name := range slices.Concat(p.names, p.nouns, p.givenNames) {
			authors = append(authors, Identity{name + " CLI", person.Email})
		}
		for _, author := range authors {
			wantAgent(t, author.Name+" "+author.Email, d.Commit(Commit{Author: author}).Evidence, p.id)
		}
		for _, name := range slices.Concat(p.nouns, p.givenNames) {
			wantAgent(t, name, d.Commit(Commit{Author: Identity{name, person.Email}}).Evidence, "")
		}
		for _, text := range slices.Concat(p.links, p.phrases) {
			wantAgent(t, text, d.Commit(Commit{Author: person, Message: text + "1"}).Evidence, p.id)
		}
	}
}

func TestOrigins(t *testing.T) {
	for author, want := range map[Identity]Origin{
		{"sentry[bot]", "39604003+sentry[bot]@users.noreply.github.com"}: Bot,
		{"ImgBotApp", "ImgBotHelp@example.com"}:                          Bot,
		{"Release Bot", "ci@example.com"}:                                Bot,
		{"Ann Talbot", "talbot@example.com"}:                             Human,
	} {
		if got := New().Commit(Commit{Author: author, Committer: Identity{"Ann (aider)", "noreply@anthropic.com"}}).Origin; got != want {
			t.Errorf("%v: got %s, want %s", author, got, want)
		}
	}
}

func TestTrailerAfterLongMessage(t *testing.T) {
	message := strings.Repeat("made with a: ", 800_000) + "\nCo-authored-by: Amp <amp@ampcode.com>"
	wantAgent(t, "10 MB", New().Commit(Commit{Author: person, Message: message}).Evidence, "amp")
}

func TestPeopleAndSuggestions(t *testing.T) {
	const bob, review = "\n\nCo-authored-by: Bob <bob@example.com>", "\n\nCo-authored-by: Copilot <175728472+Copilot@users.noreply.github.com>"
	d := New()
	if got := d.Commit(Commit{Author: person, Message: "x" + bob + bob + review}).People; !slices.Equal(got, []Identity{person, {"Bob", "bob@example.com"}}) {
		t.Errorf("people: %v", got)
	}
	for message, want := range map[string]bool{
		"Apply suggestions from code review" + bob:           true,
		"Update ci.yml" + bob:                                true,
		"Tidy up" + review:                                   true,
		"Tidy up" + bob:                                      false,
		"Apply suggestions from code review":                 false,
		"Apply suggestions" + review + "\nMade-with: Cursor": false,
	} {
		if got := d.Commit(Commit{person, Identity{"GitHub", "noreply@github.com"}, message}).Suggestion; got != want {
			t.Errorf("%q: suggestion is %v", message, got)
		}
	}
}

func TestPullRequests(t *testing.T) {
	d := New(CustomAgent{ID: "house", Logins: []string{"House[bot]"}, Branches: []string{"house/"}})
	for _, c := range []struct {
		pr   PullRequest
		want AgentID
	}{
		{PullRequest{Author: "Copilot"}, "copilot"},
		{PullRequest{Author: "house[bot]"}, "house"},
		{PullRequest{Branch: "house/x"}, "house"},
		{PullRequest{Branch: "Codex/fix"}, "codex"},
		{PullRequest{Bodies: []string{"clean", "<!-- CURSOR_AGENT_PR_BODY_BEGIN -->"}}, "cursor"},
		{PullRequest{Bodies: []string{"*PR created automatically by Jules for task 1*"}}, "jules"},
		{PullRequest{Author: "devin", Branch: "fix/codex/x"}, ""},
		{PullRequest{Bodies: []string{"<!--\nAssisted-by: Claude\n-->\n- [ ] Generated with Claude Code"}}, ""},
	} {
		found := d.PullRequest(c.pr)
		wantAgent(t, c.pr.Author+c.pr.Branch+strings.Join(c.pr.Bodies, ""), found, c.want)
		if len(found) > 0 && found[0].Strength != Inferred {
			t.Errorf("%v is not inferred", found[0])
		}
	}
}

func TestNote(t *testing.T) {
	const note = "\"a b.sh\"\n  s_1::t_2 1-3\nmine.sh\n  h_1 1\nold.sh\n  0123456789abcdef 2\n"
	got, err := New().Note(note + "---\n" + `{"sessions":{"s_1":{"agent_id":{"tool":"cursor"}}},"prompts":{"0123456789abcdef":{"agent_id":{"tool":"claude"}}}}`)
	want := map[string][]Evidence{
		"a b.sh": {{SignalNote, "refs/notes/ai", Declared, "cursor"}},
		"old.sh": {{SignalNote, "refs/notes/ai", Declared, "claude-code"}},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
	if got, err := New().Note(note + "---\n{"); err == nil || len(got) != 2 {
		t.Errorf("a broken note should keep its evidence and fail: %v, %v", got, err)
	}
}

// FuzzCommit checks that no text hides a trailer that follows it, and that no person's address becomes evidence.
func FuzzCommit(f *testing.F) {
	for _, texts := range []map[string]AgentID{messages, credits, disclosures} {
		for text := range texts {
			f.Add(text)
		}
	}
	f.Add("Assisted-by: Codex for private@example.org")
	d := New()
	f.Fuzz(func(t *testing.T, text string) {
		got := d.Commit(Commit{Author: person, Message: text + "\nCo-authored-by: Amp <amp@ampcode.com>"})
		if !slices.Contains(Agents(got.Evidence), "amp") {
			t.Errorf("the trailer was lost: %v", got.Evidence)
		}
		for _, e := range got.Evidence {
			if strings.Contains(e.Value, "private@example.org") {
				t.Errorf("leaked %q", e.Value)
			}
		}
		files, _ := d.Note(text)
		if _, ok := files[""]; ok {
			t.Error("a note named no file")
		}
	})
}
