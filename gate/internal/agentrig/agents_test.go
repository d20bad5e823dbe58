//go:build agents

package agentrig

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"
)

// agent is how one real agent is set up, started and told to use its tools.
type agent struct {
	// id is the agent's name in trailers and reports. variant names a way of running it other than the usual.
	id, variant string
	// isUnprivileged is set when it refuses to run as root.
	isUnprivileged bool
	// settings are the user's files before the gate is installed, by their path from the home folder.
	settings map[string]string
	env      []string
	// command starts at node_modules. In it, in env and in settings, <url> is the model and <repo> the repository.
	command []string
	write   func(path, content string) call
	shell   func(command string) call
}

func (a agent) name() string { return cmp.Or(a.variant, a.id) }

func (a agent) with(variant string, change func(*agent)) agent {
	a.variant = variant
	change(&a)
	return a
}

var agents = []agent{claudeCode, codex, gemini, copilot, openCode}

var claudeCode = agent{
	id:       "claude-code",
	settings: map[string]string{".claude/settings.json": "{}\n"},
	env: []string{
		"ANTHROPIC_BASE_URL=<url>", "ANTHROPIC_API_KEY=dummy", "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1",
		"DISABLE_TELEMETRY=1", "DISABLE_AUTOUPDATER=1", "DISABLE_ERROR_REPORTING=1",
	},
	command: []string{"@anthropic-ai/claude-code-linux-x64/claude", "-p", "go", "--permission-mode", "acceptEdits", "--allowedTools", "Bash,Write,Edit"},
	write: func(path, content string) call {
		return call{tool: "Write", arguments: object{"file_path": path, "content": content}}
	},
	shell: func(command string) call { return call{tool: "Bash", arguments: object{"command": command}} },
}

var codex = agent{
	id: "codex",
	settings: map[string]string{".codex/config.toml": `model = "gpt-5.5"
model_provider = "mock"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
features = {plugins = false, apps = false, daemon_auto_start = false, daemon_updates = false}
model_providers.mock = {name = "mock", base_url = "<url>/v1", env_key = "MOCK_KEY", wire_api = "responses"}
projects."<repo>".trust_level = "trusted"
`},
	env:     []string{"MOCK_KEY=dummy"},
	command: []string{"@openai/codex/bin/codex.js", "exec", "--dangerously-bypass-hook-trust", "-s", "danger-full-access", "go"},
	write:   addByPatch,
	shell:   func(command string) call { return call{tool: "exec_command", arguments: object{"cmd": command}} },
}

func addByPatch(path, content string) call {
	added := "+" + strings.ReplaceAll(strings.TrimSuffix(content, "\n"), "\n", "\n+")
	return call{tool: "apply_patch", text: fmt.Sprintf("*** Begin Patch\n*** Add File: %s\n%s\n*** End Patch\n", filepath.ToSlash(path), added)}
}

var gemini = agent{
	id: "gemini",
	settings: map[string]string{".gemini/settings.json": `{
  // Gemini allows comments, and they must outlive the gate's edit.
  "security": {"auth": {"selectedType": "gemini-api-key"}},
  "privacy": {"usageStatisticsEnabled": false},
  "telemetry": {"enabled": false},
  "general": {"enableAutoUpdate": false, "enableAutoUpdateNotification": false}
}
`},
	env:     []string{"GEMINI_API_KEY=dummy", "GOOGLE_GEMINI_BASE_URL=<url>", "GEMINI_CLI_TRUST_WORKSPACE=true"},
	command: []string{"@google/gemini-cli/bundle/gemini.js", "-m", "gemini-2.5-pro", "--approval-mode", "yolo", "-p", "go"},
	write: func(path, content string) call {
		return call{tool: "write_file", arguments: object{"file_path": path, "content": content}}
	},
	shell: func(command string) call {
		return call{tool: "run_shell_command", arguments: object{"command": command}}
	},
}

var copilot = agent{
	id:       "copilot",
	settings: map[string]string{".copilot/config.json": "{}\n"},
	env: []string{
		"COPILOT_OFFLINE=true", "COPILOT_AUTO_UPDATE=false", "COPILOT_PROVIDER_BASE_URL=<url>/v1", "COPILOT_PROVIDER_API_KEY=dummy",
		"COPILOT_MODEL=gpt-4.1",
	},
	command: []string{"@github/copilot-linux-x64/copilot", "--disable-client-telemetry", "--trust-folder", "--allow-all-tools", "--allow-all-paths", "-p", "go"},
	write: func(path, content string) call {
		return call{tool: "create", arguments: object{"path": path, "file_text": content}}
	},
	shell: describedBash,
}

func describedBash(command string) call {
	return call{tool: "bash", arguments: object{"command": command, "description": "a step"}}
}

var openCode = agent{
	id: "opencode",
	settings: map[string]string{".config/opencode/opencode.json": `{"autoupdate": false, "share": "disabled", "model": "mock/m",
"provider": {"mock": {"npm": "@ai-sdk/openai-compatible", "options": {"baseURL": "<url>/v1", "apiKey": "dummy"}, "models": {"m": {}}}}}
`},
	env: []string{
		"OPENCODE_DISABLE_AUTOUPDATE=1", "OPENCODE_DISABLE_MODELS_FETCH=1", "OPENCODE_DISABLE_DEFAULT_PLUGINS=1",
		"OPENCODE_DISABLE_LSP_DOWNLOAD=1", "npm_config_offline=true",
	},
	command: []string{"opencode-linux-x64/bin/opencode", "run", "go"},
	write: func(path, content string) call {
		return call{tool: "write", arguments: object{"filePath": path, "content": content}}
	},
	shell: describedBash,
}
