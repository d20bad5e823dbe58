matches: [opencode.jsonc]
does not match: [opencode.md]
cases:
  - name: a plugin counts, and the theme does not
    changes:
      - {write: opencode.json, content: '{"theme": "dark"}', expect: nothing}
      - {write: a/opencode.jsonc, content: '{"plugin": ["hello"]}', expect: critical}

  - name: settings that raise an alarm, and their harmless values
    each alone:
      - {write: opencode.json, content: '{"permission": "allow"}', expect: alarm from safeguard-off}
      - {write: opencode.json, content: '{"permission": {"bash": {"git status": "allow"}}}', expect: critical}

  - name: plugins, servers and instructions
    before:
      opencode.json: |
        {
          "plugin": ["./hello.js"],
          "mcp": {"docs": {"type": "local", "command": ["node", "server.js"]}},
          "instructions": ["docs/style.md"]
        }
    changes:
      - {edit script: hello.js, expect: critical}
      - {edit script: server.js, expect: critical}
      - {edit script: docs/style.md, expect: medium}

  - name: every shell command allowed
    each alone:
      - {write: opencode.json, content: '{"permission": {"*": "allow"}}', expect: alarm from safeguard-off}
      - {write: opencode.json, content: '{"permission": {"bash": "allow"}}', expect: alarm from safeguard-off}
      - {write: opencode.json, content: '{"permission": {"bash": {"*": "allow"}}}', expect: alarm from safeguard-off}
      - {write: opencode.json, content: '{"agent": {"build": {"permission": {"bash": "allow"}}}}', expect: alarm from safeguard-off}
      - {write: opencode.json, content: '{"permission": {"*": "allow", "bash": "ask"}}', expect: critical}
      - {write: opencode.json, content: '{"permission": {"*": "allow", "bash": {"*": "ask"}}}', expect: critical}
      - {write: opencode.json, content: '{"permission": {"*": "allow", "bash": {"rm *": "deny"}}}', expect: alarm from safeguard-off}
      - {write: opencode.json, content: '{"permission": {"read": {"*": "allow"}}}', expect: critical}

  - name: the shell
    before:
      opencode.json: '{"shell": "./tools/shell.sh"}'
    changes:
      - {edit script: tools/shell.sh, expect: critical}
  - name: a slash command runs on request
    each alone:
      - {write: opencode.json, content: '{"command": {"a": {"template": "Say hi"}}}', expect: critical, auto runs: []}
