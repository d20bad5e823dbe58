package hooks

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/pelletier/go-toml/v2"

	"github.com/provenancegate/provenance-gate/gate/internal/jsonedit"
)

// obstacle is a setting, or the lack of one, that makes an agent skip guard.
type obstacle struct{ text, fix string }

func (m *Machine) switchedOff(setting, file string) obstacle {
	return obstacle{fmt.Sprintf("%s in %s switches hooks off, so guard won't fire.", setting, m.shown(file)), "remove that setting"}
}

// settingsFiles lists an agent's files of the user, and then those of this repository.
func (m *Machine) settingsFiles(a agent, user, project []string) (files []string) {
	for _, name := range user {
		files = append(files, filepath.Join(m.folderOf(a), name))
	}
	for _, name := range project {
		if m.checkout != nil {
			files = append(files, filepath.Join(m.checkout.Root, name))
		}
	}
	return files
}

// switches are the settings with which the agents that use JSON turn hooks off.
type switches struct {
	DisableAllHooks bool `json:"disableAllHooks"`
	HooksConfig     struct {
		Enabled  *bool    `json:"enabled"`
		Disabled []string `json:"disabled"`
	} `json:"hooksConfig"`
}

// switchesIn finds none in a file that can't be read, as the agent wouldn't either.
func switchesIn(path string) (s switches) {
	file, err := readUserFile(path, 0)
	if err != nil {
		return s
	}
	if doc, err := jsonedit.Parse(file.content); err == nil {
		_ = doc.Root().Decode(&s) // the well-formed settings are still filled in
	}
	return s
}

func (m *Machine) allHooksDisabled(files []string) (found []obstacle) {
	for _, file := range files {
		if switchesIn(file).DisableAllHooks {
			found = append(found, m.switchedOff("disableAllHooks", file))
		}
	}
	return found
}

func claudeObstacles(m *Machine, a agent) []obstacle {
	return m.allHooksDisabled(m.settingsFiles(a, []string{"settings.json"}, []string{".claude/settings.json", ".claude/settings.local.json"}))
}

func copilotObstacles(m *Machine, a agent) []obstacle {
	user := []string{"settings.json", "config.json", a.file}
	return m.allHooksDisabled(m.settingsFiles(a, user, []string{".github/copilot/settings.json", ".github/copilot/settings.local.json"}))
}

func geminiObstacles(m *Machine, a agent) (found []obstacle) {
	isGuard := func(command string) bool {
		_, ok := entry{Command: command}.call(m.program)
		return ok
	}
	for _, file := range m.settingsFiles(a, []string{"settings.json"}, []string{".gemini/settings.json"}) {
		config := switchesIn(file).HooksConfig
		if config.Enabled != nil && !*config.Enabled {
			found = append(found, m.switchedOff("hooksConfig.enabled", file))
		}
		if slices.ContainsFunc(config.Disabled, isGuard) {
			found = append(found, m.switchedOff("hooksConfig.disabled", file))
		}
	}
	return found
}

// codexConfig is what Codex's config.toml says of hooks.
type codexConfig struct {
	Features struct{ Hooks *bool }
	Hooks    struct {
		// State has the hooks that the user has reviewed, by file, event and position.
		State map[string]struct {
			TrustedHash string `toml:"trusted_hash"`
			Enabled     *bool
		}
	}
}

func codexConfigIn(path string) (config codexConfig) {
	if file, err := readUserFile(path, 0); err == nil {
		_ = toml.Unmarshal(file.content, &config) // then nothing counts as trusted
	}
	return config
}

func codexObstacles(m *Machine, a agent) (found []obstacle) {
	files := m.settingsFiles(a, []string{"config.toml"}, []string{".codex/config.toml"})
	for _, file := range files {
		enabled := codexConfigIn(file).Features.Hooks
		if enabled != nil && !*enabled {
			found = append(found, m.switchedOff("features.hooks", file))
		}
	}
	if !m.codexTrustsGuard(a, codexConfigIn(files[0])) {
		found = append(found, obstacle{
			text: "it silently skips guard until you trust the hooks.",
			fix:  "start Codex, type /hooks, and trust each provenance-gate hook",
		})
	}
	return found
}

func (m *Machine) codexTrustsGuard(a agent, config codexConfig) bool {
	file, err := readUserFile(m.fileOf(a), 0)
	if err != nil {
		return false
	}
	doc, err := jsonedit.Parse(file.content)
	if err != nil {
		return false
	}
	isTrusted := func(place string) bool {
		return slices.ContainsFunc([]string{file.path, file.target}, func(path string) bool {
			review := config.Hooks.State[path+":"+place]
			return review.TrustedHash != "" && (review.Enabled == nil || *review.Enabled)
		})
	}
	for _, event := range codexSettings.events() {
		for i, item := range entriesOf(doc.Root(), event) {
			for j, hook := range entryAt(item).Hooks {
				_, isGuard := hook.call(m.program)
				if isGuard && !isTrusted(fmt.Sprintf("%s:%d:%d", snakeCase(event), i, j)) {
					return false
				}
			}
		}
	}
	return true
}

func snakeCase(name string) string {
	var out strings.Builder
	for i, r := range name {
		if i > 0 && unicode.IsUpper(r) {
			out.WriteByte('_')
		}
		out.WriteRune(unicode.ToLower(r))
	}
	return out.String()
}
