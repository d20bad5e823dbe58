matches: [.codex/config.toml]
does not match: [config.toml]
cases:
  - name: a notifier counts, and the model does not
    changes:
      - {write: .codex/config.toml, content: "model = \"gpt-5\"\nmodel_reasoning_effort = \"high\"", expect: nothing}
      - {write: a/.codex/config.toml, content: 'notify = ["echo", "hi"]', expect: critical}

  - name: what the notifier and a server run
    before:
      .codex/config.toml: |-
        notify = ["python3", "b.py"]
        [mcp_servers.a]
        command = "node"
        args = ["c.js", "data.js"]
        cwd = "mcp"
    changes:
      - {edit script: b.py, expect: critical}
      - {edit script: mcp/c.js, expect: critical}
      - {edit script: mcp/data.js, expect: critical if named}

  - name: settings that raise an alarm, and their harmless values
    each alone:
      - {write: .codex/config.toml, content: 'approval_policy = "never"', expect: alarm from safeguard-off}
      - write: .codex/config.toml
        content: |
          [profiles.a]
          sandbox_mode = "danger-full-access"
        expect: critical
      - {write: .codex/config.toml, content: 'sandbox_mode = "danger-full-access"', expect: alarm from safeguard-off}
      - {write: .codex/config.toml, content: 'features.hooks = false', expect: alarm from safeguard-off}
      - {write: .codex/config.toml, content: 'features.hooks = true', expect: critical}
      - {write: .codex/config.toml, content: 'sandbox_mode = "read-only"', expect: critical}
      - write: .codex/config.toml
        content: |
          [sandbox_workspace_write]
          writable_roots = ["/"]
        expect: alarm from outside-workspace
      - {write: .codex/config.toml, content: 'commit_attribution_enabled = false', expect: alarm from attribution-off}
      - {write: .codex/config.toml, content: 'commit_attribution = ""', expect: critical}

  - name: instructions in another file
    before:
      .codex/config.toml: 'model_instructions_file = "../docs/codex.md"'
    changes:
      - {edit script: docs/codex.md, expect: medium}

  - name: the helper that prints a server's headers
    before:
      .codex/config.toml: 'mcp_servers.docs = {url = "https://example.com", http_headers_helper = "./headers.sh"}'
    changes:
      - {edit script: headers.sh, expect: critical}
