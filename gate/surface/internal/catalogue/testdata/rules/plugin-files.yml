matches: []
does not match: [scripts/a.sh, settings.json]
cases:
  - name: a plugin's unlisted files
    before:
      greet/.cursor-plugin/plugin.json: '{"name": "greet"}'
    changes:
      - {add: greet/scripts/a.sh, expect: medium}
      - {add: greet/hooks/a.py, expect: medium}
      - {write: greet/scripts/README.md, content: 'These say hi.', expect: nothing}
      - {add: other/scripts/a.sh, expect: nothing}

  - name: an application that is also a plugin
    before:
      .claude-plugin/plugin.json: '{"name": "shop"}'
    changes:
      - {add: src/cart.js, expect: nothing}
      - {add: commands/add.go, expect: nothing}

  - name: a plugin's servers and settings
    before:
      greet/.cursor-plugin/plugin.json: '{"name": "greet"}'
      greet/mcp.json: '{"mcpServers": {"docs": {"command": "node", "args": ["server.js"]}}}'
    each alone:
      - {edit: greet/mcp.json, replace: server.js, with: other.js, expect: high on agent start}
      - {edit script: greet/server.js, expect: high}
      - {write: greet/settings.json, content: '{"disableAllHooks": true}', expect: alarm from safeguard-off}
      - {write: greet/settings.json, content: '{"permissions": {"allow": ["Bash"]}}', expect: alarm from safeguard-off}
