matches: [.amp/settings.json, crush.json]
does not match: [settings.json]
cases:
  - name: setup scripts, hooks and servers count
    changes:
      - {write: conductor.json, content: '{"scripts": {"setup": "echo hi"}}', expect: critical}
      - {write: .amazonq/cli-agents/a.json, content: '{"hooks": {"agentSpawn": [{"command": "echo hi"}]}}', expect: critical}
      - {write: .github/lsp.json, content: '{"lspServers": {"a": {"command": "echo"}}}', expect: critical}

  - name: Conductor's setup script
    before:
      .conductor/settings.toml: "[scripts]\nsetup = \"sh tools/a.sh\""
    changes:
      - {edit script: tools/a.sh, expect: critical}

  - name: the model and the theme do not count
    each alone:
      - {write: .pi/settings.json, content: '{"theme": "dark", "model": "small"}', expect: nothing}

  - name: settings that raise an alarm, and their harmless values
    each alone:
      - {write: .amp/settings.json, content: '{"amp.dangerouslyAllowAll": true}', expect: alarm from safeguard-off}
      - write: .grok/config.toml
        content: |
          [ui]
          permission_mode = "always-approve"
        expect: alarm from safeguard-off
      - {write: .factory/settings.json, content: '{"includeCoAuthoredByDroid": false}', expect: alarm from attribution-off}
      - {write: crush.json, content: '{"options": {"attribution": {"trailer_style": "none"}}}', expect: alarm from attribution-off}
      - {write: crush.json, content: '{"options": {"attribution": {"trailer_style": "assisted-by"}}}', expect: critical}

  - name: a server's program, in its working directory
    before:
      .kiro/agents/docs.json: '{"mcpServers": {"docs": {"command": "node", "args": ["server.js"], "cwd": "mcp"}}}'
    changes:
      - {edit script: mcp/server.js, expect: critical}

  - name: all hooks off, or every shell command allowed
    each alone:
      - {write: .github/copilot/settings.json, content: '{"disableAllHooks": true}', expect: alarm from safeguard-off}
      - {write: .amazonq/cli-agents/a.json, content: '{"allowedTools": ["execute_bash"]}', expect: alarm from safeguard-off}
      - {write: .amazonq/cli-agents/a.json, content: '{"allowedTools": ["fs_read"]}', expect: critical}
