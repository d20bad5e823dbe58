matches: [.mcp.json, .cursor/mcp.json]
does not match: [docs/mcp.json]
cases:
  - name: MCP servers
    before:
      .mcp.json: '{"mcpServers": {"a": {"command": "echo", "args": ["hi"]}}}'
      a/.mcp.json: '{"mcpServers": {"a": {"url": "https://a.example"}}}'
    changes:
      - write: .mcp.json
        content: |-
          {
            "mcpServers": {"a": {"args": ["hi"], "command": "echo"}}
          }
        expect: nothing
      - {edit: a/.mcp.json, replace: '/a.example', with: '/SECRET.example', expect: critical, findings: ['mcpServers.a.url changed at 1']}
      - {write: docs/mcp.json, content: '{"mcpServers": {}}', expect: nothing}

  - name: keys that name code
    before:
      .mcp.json: '{"mcpServers": {"a.b": {"command": "uv", "args": ["run", "--directory", "mcp", "server.py"]}}}'
    changes:
      - {edit script: mcp/server.py, expect: critical}

  - name: symbolic links show their targets
    before:
      .mcp.json: {symlink to: servers.conf}
      bin: {symlink to: tools}
    changes:
      - {write: servers.conf, content: '{"mcpServers": {"a": {"command": "echo"}}}', expect: critical}

  - name: links and submodules above sensitive paths
    changes:
      - {write: .cursor, content: {symlink to: config}, expect: critical}
      - {write: .vscode, content: {submodule at: '1'}, expect: critical}
