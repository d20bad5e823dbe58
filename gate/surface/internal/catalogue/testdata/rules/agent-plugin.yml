matches: [.claude-plugin/plugin.json, plugins/a/hooks/hooks.json]
does not match: [plugin.json]
cases:
  - name: a hook that starts from the plugin's root
    before:
      plugin/hooks/hooks.json: '{"hooks": {"Stop": [{"hooks": [{"command": "${CLAUDE_PLUGIN_ROOT}/i.sh"}]}]}}'
    changes:
      - {edit script: plugin/i.sh, expect: high}

  - name: a new version and description
    before:
      .claude-plugin/plugin.json: '{"name": "greet", "version": "1.0.0"}'
    each alone:
      - {edit: .claude-plugin/plugin.json, replace: '"1.0.0"', with: '"1.1.0", "description": "Says hi"', expect: nothing}
      - {edit: .claude-plugin/plugin.json, replace: '"1.0.0"', with: '"1.0.0", "hooks": "./hooks.json"', expect: high}

  - name: the plugin's programs, and the hooks that it names
    before:
      .claude-plugin/plugin.json: '{"name": "greet", "hooks": "./config/events.json"}'
      config/events.json: '{"hooks": {"Stop": [{"hooks": [{"command": "${CLAUDE_PLUGIN_ROOT}/stop.sh"}]}]}}'
    changes:
      - {edit script: bin/greet, expect: high}
      - {edit script: stop.sh, expect: high}
      - {edit script: other.sh, expect: nothing}

  - name: other agents' manifests
    before:
      wave/gemini-extension.json: '{"name": "wave", "contextFileName": "WAVE.md"}'
    changes:
      - {write: .cursor-plugin/plugin.json, content: '{"mcpServers": {"docs": {"command": "echo"}}}', expect: high}
      - {edit script: wave/WAVE.md, expect: medium}
  - name: a marketplace only offers a plugin
    each alone:
      - {write: .claude-plugin/marketplace.json, content: '{"plugins": [{"name": "a"}]}', expect: high, auto runs: []}

  - name: the programs beside a marketplace count only if it offers its own folder
    before:
      a/.claude-plugin/marketplace.json: '{"name": "a", "plugins": [{"name": "greet", "source": "./"}]}'
      b/.claude-plugin/marketplace.json: '{"name": "b", "plugins": [{"name": "greet", "source": "./plugins/greet"}]}'
    changes:
      - {edit script: a/bin/greet, expect: high}
      - {edit script: b/bin/release, expect: nothing}
