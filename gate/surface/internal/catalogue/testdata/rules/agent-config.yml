matches: [.amp/settings.json, crush.json]
does not match: [settings.json]
cases:
  - name: other agents' settings
    changes:
      - {write: conductor.json, content: '{"scripts": {"setup": "echo hi"}}', expect: critical}

  - name: more places from which agents take code and instructions
    changes:
      - {write: .amazonq/cli-agents/a.json, content: '{"hooks": {"agentSpawn": [{"command": "echo hi"}]}}', expect: critical}
      - {write: .github/lsp.json, content: '{"lspServers": {"a": {"command": "echo"}}}', expect: critical}

  - name: Conductor's setup script
    before:
      .conductor/settings.toml: "[scripts]\nsetup = \"sh tools/a.sh\""
    changes:
      - {edit script: tools/a.sh, expect: critical}
