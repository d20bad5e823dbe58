matches: [.codex/config.toml]
does not match: [config.toml]
cases:
  - name: other agents' settings
    changes:
      - {write: .codex/config.toml, content: "model = \"gpt-5\"\nmodel_reasoning_effort = \"high\"", expect: nothing}
      - {write: a/.codex/config.toml, content: 'notify = ["echo", "hi"]', expect: critical}

  - name: agents' commands in their other forms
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
      - {edit script: mcp/data.js, expect: nothing}
