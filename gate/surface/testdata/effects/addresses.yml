cases:
  - name: a setting points a tool at a host
    before:
      .github/workflows/ci.yml: "jobs: {a: {env: {API: 'https://api.example.com/v1'}, steps: [{run: make}]}}"
    each alone:
      - {edit: &f .github/workflows/ci.yml, replace: api.example.com, with: "user:SECRET@Other.example.com:8443", effects: [new-host other.example.com at 1]}
      - {edit: *f, replace: api.example.com, with: "user:SEC/RET@other.example.com", effects: [new-host other.example.com at 1]}
      - {edit: *f, replace: "API: 'https://api.example.com/v1'", with: "HTTPS_PROXY: 'proxy.example.com:3128'", effects: [new-host proxy.example.com at 1]}
      - {edit: *f, replace: "API: 'https://api.", with: "PIP_INDEX_URL: 'https://", effects: [new-host example.com at 1, new-source example.com at 1]}
      - {edit: *f, replace: "'https://api.example.com/v1'", with: "\"${{ vars.API || 'https://example.com' }}\"", effects: [new-host example.com at 1]}
      - {edit: *f, replace: /v1, with: /v2, effects: []}
      - {edit: *f, replace: api.example.com, with: "localhost:8080", effects: []}
      - {edit: *f, replace: api.example.com, with: "docker:2375", effects: []}
      - {edit: *f, replace: api.example.com, with: "[::1]", effects: []}
      - {edit: *f, replace: api.example.com, with: "${{ vars.HOST }}", effects: []}
      - {edit: *f, replace: "'https://api.example.com/v1'", with: "'https://other.example.com has more'", effects: []}
      - {edit: *f, replace: "env:", with: "environment: {name: live, url: 'https://shop.example.com'}, env:", effects: []}
      - {edit: *f, replace: "API:", with: "DOCS_URL: 'https://docs.example.com', SCOPES: 'https://example.com/auth', PAGE: 'https://example.com/a/releases/tag/v1', API:", effects: []}

  - name: registries and agents' endpoints
    each alone:
      - {write: .npmrc, content: "@acme:registry=https://npm.example.com/", effects: [new-source npm.example.com at 1, new-host npm.example.com at 1]}
      - {write: .npmrc, content: "registry=https://registry.npmjs.org/", effects: []}
      - {write: .npmrc, content: "//registry.example.com/:_authToken=${NPM_TOKEN}", effects: [reads-secret NPM_TOKEN at 1]}
      - {write: requirements.txt, content: "--extra-index-url https://example.com/simple", effects: [new-source example.com at 1, new-host example.com at 1]}
      - {write: .env, content: "ANTHROPIC_BASE_URL=https://example.com\nSHOP=https://shop.example.com", effects: [new-host example.com at 1]}
      - {write: Dockerfile, content: "FROM scratch\nENV GOPROXY=https://example.com,direct", effects: [new-source example.com at 2, new-host example.com at 2]}
      - {write: .claude/settings.json, content: '{"$schema": "https://example.com/a.json", "env": {"A": "b"}}', effects: []}

  - name: an MCP server
    before:
      .mcp.json: '{"mcpServers": {"docs": {"url": "https://docs.example.com/mcp", "headers": {}}}}'
    each alone:
      - {edit: .mcp.json, replace: docs.example, with: other.example, effects: [new-source other.example.com at 1, new-host other.example.com at 1]}
      - {edit: .mcp.json, replace: "{}", with: '{"Authorization": "Bearer ${DOCS_TOKEN}", "Language": "${LANG} ${TOKEN_LIMIT} ${PUBLIC_KEY}"}', effects: [reads-secret DOCS_TOKEN at 1]}
      - {edit: .mcp.json, replace: "{}", with: '{"Authorization": "${input:token}"}', effects: []}
      - {edit: .mcp.json, replace: "{}", with: '{}, "envFile": "${workspaceFolder}/.env"', effects: [reads-secret ./.env at 1]}
      - {edit: .mcp.json, replace: /mcp, with: /sse, effects: []}

  - name: a server of Codex is handed a variable
    before:
      .codex/config.toml: "[mcp_servers.docs]\ncommand = 'docs'\n"
    changes:
      - {edit: .codex/config.toml, replace: "'docs'\n", with: "'docs'\nenv_vars = ['GITHUB_TOKEN', 'LANG']", effects: [reads-secret GITHUB_TOKEN at 3]}
