matches: [.gemini/settings.json]
does not match: [gemini/settings.json]
cases:
  - name: a tool command counts, and the theme does not
    changes:
      - {write: .gemini/settings.json, content: '{"ui": {"theme": "GitHub"}}', expect: nothing}
      - {write: a/.gemini/settings.json, content: '{"tools": {"discoveryCommand": "echo hi"}}', expect: critical}

  - name: accepting read-only tools unasked leaves the prompts on
    changes:
      - {write: .gemini/settings.json, content: '{"tools": {"autoAccept": true}}', expect: critical}

  - name: a hook's script and a context file
    before:
      .gemini/settings.json: '{"hooks": {"BeforeTool": [{"hooks": [{"command": "$GEMINI_PROJECT_DIR/a.sh"}]}]}, "context": {"fileName": ["NOTES.md"]}}'
    changes:
      - {edit script: a.sh, expect: critical}
      - {edit script: NOTES.md, expect: medium}

  - name: settings that raise an alarm, and their harmless values
    each alone:
      - {write: .gemini/settings.json, content: '{"general": {"defaultApprovalMode": "yolo"}}', expect: critical}
      - {write: .gemini/settings.json, content: '{"security": {"toolSandboxing": false}}', expect: critical}
      - {write: .qwen/settings.json, content: '{"tools": {"approvalMode": "yolo"}}', expect: alarm from safeguard-off}
      - {write: .gemini/settings.json, content: '{"hooksConfig": {"enabled": false}}', expect: alarm from safeguard-off}
      - {write: .gemini/settings.json, content: '{"tools": {"allowed": ["run_shell_command"]}}', expect: alarm from safeguard-off}
      - {write: .gemini/settings.json, content: '{"tools": {"allowed": ["run_shell_command(git)"]}}', expect: critical}
      - write: .gemini/settings.json
        content: '{"mcpServers": {"docs": {"url": "https://example.com", "trust": true}}}'
        expect: alarm from safeguard-off
      - {write: .gemini/settings.json, content: '{"tools": {"sandbox": false}}', expect: alarm from safeguard-off}
      - {write: .gemini/settings.json, content: '{"tools": {"sandbox": "docker"}}', expect: critical}
      - {write: .gemini/settings.json, content: '{"context": {"includeDirectories": ["/srv"]}}', expect: alarm from outside-workspace}
      - {write: .qwen/settings.json, content: '{"general": {"gitCoAuthor": false}}', expect: alarm from attribution-off}

  - name: a server's working directory
    before:
      .gemini/settings.json: '{"mcpServers": {"docs": {"command": "node", "args": ["server.js"], "cwd": "mcp"}}}'
    changes:
      - {edit script: mcp/server.js, expect: critical}

  - name: the shell's pager
    before:
      .gemini/settings.json: '{"tools": {"shell": {"pager": "./pager.sh"}}}'
    changes:
      - {edit script: pager.sh, expect: critical}
