matches: [.mcp.json, .cursor/mcp.json]
does not match: [docs/mcp.json]
cases:
  - name: a changed server counts, and its formatting does not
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

  - name: a server's program
    before:
      .mcp.json: '{"mcpServers": {"a.b": {"command": "uv", "args": ["run", "--directory", "mcp", "server.py"]}}}'
    changes:
      - {edit script: mcp/server.py, expect: critical}

  - name: a list of servers behind a symbolic link
    before:
      .mcp.json: {symlink to: servers.conf}
    changes:
      - {write: servers.conf, content: '{"mcpServers": {"a": {"command": "echo"}}}', expect: critical}

  - name: a symbolic link or a submodule in place of an agent's folder
    changes:
      - {write: .cursor, content: {symlink to: config}, expect: critical}
      - {write: .vscode, content: {submodule at: '1'}, expect: critical}

  - name: a schema is no server
    before:
      .mcp.json: '{"mcpServers": {}}'
    changes:
      - {write: .mcp.json, content: '{"$schema": "https://example.com/mcp.json", "mcpServers": {}}', expect: nothing}

  - name: a server's working directory
    before:
      .vscode/mcp.json: '{"servers": {"docs": {"command": "node", "args": ["server.js"], "cwd": "mcp"}}}'
    changes:
      - {edit script: mcp/server.js, expect: critical}

  - name: the helper that prints a server's headers
    before:
      .mcp.json: '{"mcpServers": {"docs": {"url": "https://example.com", "headersHelper": "bash ./headers.sh"}}}'
    changes:
      - {edit script: headers.sh, expect: critical}
