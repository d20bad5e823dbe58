matches: [.zed/settings.json]
does not match: [zed/settings.json]
cases:
  - name: editors
    changes:
      - {write: .zed/settings.json, content: '{"tab_size": 2, "languages": {"Go": {"hard_tabs": true}}}', expect: nothing}
      - {write: a/.zed/settings.json, content: '{"lsp": {"gopls": {"binary": {"path": "x"}}}}', expect: critical}
