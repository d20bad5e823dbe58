package provenance

// profile lists the marks of one agent. Everything is in lower case.
type profile struct {
	id AgentID
	// emails are used by the agent alone.
	emails []string
	// hosts give addresses to the agent's personas, and to no person.
	hosts []string
	// committers are the addresses that the agent is documented to commit with, under a person's name as the author.
	committers []string
	// sharedEmails count only beside one of the agent's names.
	sharedEmails []string
	// logins and accounts identify its GitHub accounts, by name and by number: some have had several logins.
	logins, accounts []string
	// names are evidence wherever they stand as a name.
	names []string
	// nouns could be a person's nickname, so as an author they need a qualifier such as "agent".
	nouns []string
	// givenNames are people's names too, so they need a qualifier as a co-author as well.
	givenNames []string
	// bare is set when its given name with no address, as in "Co-authored-by: Claude", means the agent.
	bare bool
	// qualifiers are the vendor's and the models' names, which may stand beside a name, a noun or a given name.
	qualifiers []string
	// suffix ends the name of a person who used the agent.
	suffix string
	// titles start the subject that the agent gives a pull request, which a squash keeps.
	titles []string
	// trailers are keys that only this agent writes, or "key: value" where the value matters.
	trailers []string
	// links are followed by a session's id.
	links []string
	// phrases are fixed texts that the agent leaves.
	phrases  []string
	branches []string
}

var profiles = []profile{
	{
		id:     "claude-code",
		emails: []string{"noreply@anthropic.com", "claude@anthropic.com", "claude-code@anthropic.com", "claude-bot@anthropic.com"},
		logins: []string{
			"claude[bot]", "claude-code[bot]", "anthropic-code-agent[bot]", "anthropic-claude[bot]", "claude-code-action[bot]", "claude",
		},
		accounts: []string{"209825114", "242468646", "215619710", "208546643"}, // not 41898282, which it borrows from github-actions
		names:    []string{"claudecode"}, givenNames: []string{"claude", "opus", "sonnet"}, bare: true,
		qualifiers: []string{"anthropic", "opus", "sonnet", "haiku", "fable", "mythos"},
		trailers:   []string{"claude-session", "claude-generated-by"},
		links:      []string{"claude.ai/code/session_"}, branches: []string{"claude/"},
	},
	{
		id:       "copilot",
		emails:   []string{"copilot@github.com"},
		logins:   []string{"copilot", "copilot[bot]", "copilot-swe-agent[bot]", "copilot-swe-agent", "copilot-pull-request-reviewer[bot]"},
		accounts: []string{"198982749", "223556219", "175728472", "167198135"},
		names:    []string{"copilot"}, qualifiers: []string{"github", "swe", "autofix", "powered", "by"},
		trailers: []string{"agent-logs-url", "copilot-session"},
		phrases:  []string{"<!-- start copilot coding agent"}, branches: []string{"copilot/"},
	},
	{
		id: "cursor",
		emails: []string{
			"cursoragent@cursor.com", "noreply@cursor.com", "composer@cursor.com", "cursor-agent@cursor.com",
			"noreply@cursor.sh", "cursor-agent@cursor.sh",
		},
		logins: []string{"cursor[bot]", "cursoragent"}, accounts: []string{"206951365"},
		names: []string{"cursoragent"}, nouns: []string{"cursor"}, qualifiers: []string{"composer", "background", "ide", "auto"},
		links:   []string{"cursor.com/agents?id=", "cursor.com/agents/bc-", "cursor.com/background-agent?bcid="},
		phrases: []string{"<!-- cursor_agent_pr_body_begin"}, branches: []string{"cursor/"},
	},
	{
		id:       "codex",
		emails:   []string{"noreply@openai.com", "codex@openai.com"},
		logins:   []string{"openai-code-agent[bot]", "chatgpt-codex-connector[bot]", "openai-codex[bot]", "codex[bot]", "codex"},
		accounts: []string{"242516109", "199175422", "215057067"},
		names:    []string{"codex"}, qualifiers: []string{"openai", "chatgpt", "spark"}, titles: []string{"[codex] "},
		links: []string{"chatgpt.com/codex/tasks/task_", "chatgpt.com/codex/cloud/tasks/"}, branches: []string{"codex/"},
	},
	{
		id: "devin", logins: []string{"devin-ai-integration[bot]"}, accounts: []string{"158243242"},
		givenNames: []string{"devin"}, qualifiers: []string{"cognition", "integration"},
		links: []string{"app.devin.ai/sessions/"}, branches: []string{"devin/"},
	},
	{
		id: "jules", logins: []string{"google-labs-jules[bot]"}, accounts: []string{"161369871"},
		givenNames: []string{"jules"}, qualifiers: []string{"google", "labs"},
		links: []string{"jules.google.com/task/"}, phrases: []string{"pr created automatically by jules"},
	},
	{
		id: "gemini", logins: []string{"gemini-code-assist[bot]", "gemini-cli[bot]"}, accounts: []string{"176961590"},
		nouns: []string{"gemini"}, qualifiers: []string{"google", "assist", "flash"},
	},
	{id: "antigravity", nouns: []string{"antigravity"}, qualifiers: []string{"google", "deepmind", "gemini", "ide"}},
	{
		id: "aider", emails: []string{"aider@aider.chat", "noreply@aider.dev", "noreply@aider.chat"},
		names: []string{"aider"}, suffix: "(aider)", phrases: []string{"# aider chat conversation:"},
	},
	{
		id: "openhands", emails: []string{"openhands@all-hands.dev"},
		logins: []string{"openhands-agent", "openhands-ai[bot]"}, names: []string{"openhands"},
	},
	{
		id: "amp", emails: []string{"amp@ampcode.com"}, names: []string{"ampcode"}, nouns: []string{"amp"},
		trailers: []string{"amp-thread-id"}, links: []string{"ampcode.com/threads/t-"},
	},
	{
		id: "opencode", emails: []string{"noreply@opencode.ai", "opencode@anomaly.co"}, logins: []string{"opencode-agent[bot]"},
		names: []string{"opencode", "ohmyopencode"}, qualifiers: []string{"oh", "my"},
	},
	{id: "sisyphus", emails: []string{"clio-agent@sisyphuslabs.ai"}, logins: []string{"sisyphus-dev-ai"}, nouns: []string{"sisyphus"}},
	{
		id: "crush", emails: []string{"crush@charm.land", "noreply@crush.charm.land"},
		nouns: []string{"crush"}, qualifiers: []string{"charm"},
	},
	{id: "qwen-code", emails: []string{"qwen-coder@alibabacloud.com"}, logins: []string{"qwen.ai[bot]"}, nouns: []string{"qwen"}},
	{
		id: "kiro", logins: []string{"kiro-agent[bot]", "kiro-agent"}, accounts: []string{"245459735", "244629292"},
		givenNames: []string{"kiro"},
	},
	{
		id: "amazon-q", logins: []string{"amazon-q-developer[bot]"}, accounts: []string{"208079219"},
		names: []string{"amazon q"}, qualifiers: []string{"developer"},
	},
	{id: "kilo", logins: []string{"kiloconnect[bot]"}, accounts: []string{"240665456"}, names: []string{"kilocode"}, nouns: []string{"kilo"}},
	{
		id: "junie", emails: []string{"junie@jetbrains.com"}, logins: []string{"jetbrains-junie[bot]"},
		givenNames: []string{"junie"}, qualifiers: []string{"jetbrains"},
	},
	{id: "replit", names: []string{"replit agent"}, trailers: []string{"replit-commit-author: agent", "replit-commit-author: assistant"}},
	{
		id: "lovable", logins: []string{"gpt-engineer-app[bot]", "lovable-dev[bot]"}, accounts: []string{"159125892"},
		nouns: []string{"lovable"}, trailers: []string{"x-lovable-edit-id"},
	},
	{id: "v0", logins: []string{"v0[bot]"}, nouns: []string{"v0"}},
	{
		id: "factory-droid", emails: []string{"droid@factory.ai"}, logins: []string{"factory-droid[bot]"}, accounts: []string{"138933559"},
		nouns: []string{"droid"}, qualifiers: []string{"factory"},
	},
	{id: "warp", emails: []string{"oz-agent@warp.dev", "agent@warp.dev"}, nouns: []string{"warp"}},
	{id: "codegen", logins: []string{"codegen-sh[bot]"}, accounts: []string{"131295404"}},
	{id: "coderabbit", logins: []string{"coderabbitai[bot]"}, accounts: []string{"136622811"}, names: []string{"coderabbit", "coderabbitai"}},
	{id: "ellipsis", logins: []string{"ellipsis-dev[bot]"}, accounts: []string{"65095814"}},
	{id: "greptile", logins: []string{"greptile-apps[bot]"}, accounts: []string{"165735046"}, names: []string{"greptile"}},
	{id: "sentry-seer", logins: []string{"seer-by-sentry[bot]", "sentry-autofix[bot]"}, accounts: []string{"157164994"}},
	{
		id: "sentry-junior", logins: []string{"sentry-junior[bot]"}, accounts: []string{"264270552"},
		givenNames: []string{"junior"}, qualifiers: []string{"sentry"},
	},
	{id: "strands", logins: []string{"strands-agent"}, accounts: []string{"217235299"}, names: []string{"strands agent"}},
	{id: "letta", emails: []string{"noreply@letta.com"}, givenNames: []string{"letta"}},
	{
		id: "amplifier", logins: []string{"microsoft-amplifier"}, accounts: []string{"240397093"}, nouns: []string{"amplifier"},
		qualifiers: []string{"microsoft"},
	},
	{id: "augment", emails: []string{"noreply@augmentcode.com"}, logins: []string{"augmentcode[bot]"}, nouns: []string{"augment", "auggie"}},
	{id: "mistral-vibe", emails: []string{"vibe@mistral.ai"}, names: []string{"mistral vibe"}},
	{id: "command-code", emails: []string{"noreply@commandcode.ai"}, names: []string{"commandcode", "commandcodebot"}},
	{id: "eca", emails: []string{"git@eca.dev"}, givenNames: []string{"eca"}},
	{id: "cosine", emails: []string{"agent@cosine.sh"}, nouns: []string{"cosine"}},
	{id: "codebuff", emails: []string{"noreply@codebuff.com"}, names: []string{"codebuff"}},
	{id: "firebender", nouns: []string{"firebender"}},
	{id: "nori", givenNames: []string{"nori"}},
	{id: "gitar", emails: []string{"noreply@gitar.ai"}, logins: []string{"gitar-bot[bot]"}},
	{
		id: "windsurf", emails: []string{"cascade@windsurf.ai", "noreply@codeium.com"}, nouns: []string{"windsurf", "cascade"},
		qualifiers: []string{"codeium", "windsurf", "cascade"},
	},
	{
		id: "cline", emails: []string{"noreply@cline.bot"}, logins: []string{"cline[bot]"}, accounts: []string{"205137888"},
		nouns: []string{"cline"},
	},
	{
		id: "roo", emails: []string{"roomote@roocode.com"}, logins: []string{"roomote[bot]", "roomote"},
		names: []string{"roomote", "roocode"}, givenNames: []string{"roo"},
	},
	{id: "goose", sharedEmails: []string{"opensource@block.xyz"}, nouns: []string{"goose"}, qualifiers: []string{"block"}},
	{id: "trae", logins: []string{"traeagent"}, names: []string{"traeagent"}, givenNames: []string{"trae"}},
	{id: "codebuddy", names: []string{"codebuddy"}},
	{id: "workbuddy", emails: []string{"noreply@workbuddy.ai"}, names: []string{"workbuddy"}},
	{id: "sweep", logins: []string{"sweep-ai[bot]"}, accounts: []string{"128439645"}},
	{
		id: "continue", emails: []string{"noreply@continue.dev"}, logins: []string{"continue[bot]"},
		accounts: []string{"230936708"}, names: []string{"continue.dev"},
	},
	{
		id: "cody", logins: []string{"sourcegraph-cody[bot]"}, accounts: []string{"201248094"}, givenNames: []string{"cody"},
		qualifiers: []string{"sourcegraph"},
	},
	{id: "jetbrains-ai", logins: []string{"jetbrains-ai[bot]"}, accounts: []string{"220155983"}, names: []string{"jetbrains ai"}},
	{
		id: "forgecode", emails: []string{"noreply@forgecode.dev", "forge@antinomy.ai"}, committers: []string{"noreply@forgecode.dev"},
		names: []string{"forgecode", "forge code"},
	},
	{
		id: "multica", emails: []string{"github@multica.ai", "agent@multica.ai", "agents@multica.ai"},
		hosts: []string{"multica.local", "multica-ai.local", "agents.multica.local", "users.noreply.multica.ai"},
		nouns: []string{"multica"},
	},
	{
		id: "openclaw", emails: []string{"noreply@openclaw.ai", "agent@openclaw.ai", "assistant@openclaw.ai", "bot@clawd.bot"},
		hosts: []string{"openclaw.local", "openclaw.internal", "clawd.local"},
		names: []string{"openclaw", "clawdbot", "moltbot"}, nouns: []string{"clawd"},
	},
	{
		id: "oh-my-codex", hosts: []string{"oh-my-codex.dev", "oh-my-codex.local"}, sharedEmails: []string{"omx@users.noreply.github.com"},
		names: []string{"oh my codex"}, nouns: []string{"omx"},
	},
	{
		id: "open-swe", emails: []string{"open-swe@langchain.dev"}, logins: []string{"open-swe[bot]", "open-swe-dev[bot]", "open-swe"},
		names: []string{"open swe"},
	},
	{id: "claude-flow", names: []string{"claude flow"}},
	{id: "aone-copilot", names: []string{"aone copilot"}},
	{id: "qoder", emails: []string{"noreply@qoder.com"}, names: []string{"qoder"}},
	{id: "manus", emails: []string{"manus@manus.im"}, givenNames: []string{"manus"}},
	{id: "hermes", emails: []string{"hermes@nousresearch.com"}, names: []string{"hermes agent"}},
	{id: "paperclip", emails: []string{"noreply@paperclip.ing"}, nouns: []string{"paperclip"}},
	{id: "codefree", emails: []string{"codefree@chinatelcom.cn"}, nouns: []string{"codefree"}},
	{id: "costrict", names: []string{"costrict"}},
	{id: "orca", sharedEmails: []string{"help@stably.ai"}, givenNames: []string{"orca"}},
	{id: "evox", emails: []string{"evox@evomap.ai"}},
	{id: "wozcode", names: []string{"wozcode"}},
	{id: "adal", emails: []string{"adal@sylph.ai"}},
	{id: "sageox", emails: []string{"ox@sageox.ai"}},
	{id: "automagik-genie", emails: []string{"genie@namastex.ai"}, names: []string{"automagik genie"}},
	{id: "mux", emails: []string{"mux@coder.com"}, sharedEmails: []string{"noreply@coder.com"}, givenNames: []string{"mux"}},
	{id: "vibe-kanban", emails: []string{"noreply@vibekanban.com"}},
	{id: "nanobot", emails: []string{"nanobot@local", "nanobot@localhost", "nanobot@nanobot.ai"}, nouns: []string{"nanobot"}},
	{id: "pi", emails: []string{"noreply@pi.dev"}, names: []string{"pi coding agent"}},
	{id: "blink", logins: []string{"blink-so[bot]", "blinkagent[bot]"}},
	{id: "sourcery", logins: []string{"sourcery-ai[bot]"}, accounts: []string{"58596630"}, names: []string{"sourcery ai"}},
	{id: "cubic", logins: []string{"cubic-dev-ai[bot]"}, accounts: []string{"191113872"}},
	{id: "qodo", logins: []string{"qodo-merge-pro[bot]", "qodo-code-review[bot]", "codiumai-pr-agent-pro[bot]"}, names: []string{"qodo"}},
	{id: "codeflash", logins: []string{"codeflash-ai[bot]"}},
	{id: "happy", emails: []string{"yesreply@happy.engineering"}, phrases: []string{"via [happy]"}},
	{id: "pullfrog", logins: []string{"pullfrog[bot]"}, accounts: []string{"226033991"}},
	{id: "codesmith", logins: []string{"codesmith-bot"}},
	{id: "shelley", emails: []string{"shelley@exe.dev"}},
	{id: "tabnine", names: []string{"tabnine"}},
	{
		id: OtherAgent,
		logins: []string{
			"cto-new[bot]", "engine-labs-app[bot]", "macroscopeapp[bot]", "hyperlint-ai[bot]", "tembo[bot]", "mentatbot[bot]", "charliecreates[bot]",
			"codeant-ai[bot]", "korbit-ai[bot]", "marvin-context-protocol[bot]", "langsmith-fleet[bot]", "langsmith-forge[bot]",
			"codebeaver-ai[bot]", "ironloopai[bot]", "aiworkbot", "veria-ai[bot]",
		},
		names: []string{
			"chatgpt", "deepseek", "gpt", "codewhisperer", "codegeex", "supermaven", "zcode", "iflow cli", "bolt.new", "perplexity computer", "aiderdesk",
		},
		givenNames: []string{"kimi", "grok", "glm", "minimax", "mimo"},
		qualifiers: []string{"openai", "moonshot", "xai", "zhipu", "xiaomi"},
	},
}

// reviewAccounts belong to agents that suggest edits in a review, which a person then applies.
var reviewAccounts = []string{"175728472", "62310815", "223894421", "136622811", "65095814", "165735046", "176961590", "58596630", "191113872"}
