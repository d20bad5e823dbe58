matches: []
does not match: [agents/helper.md, docs/commands/add.md]
cases:
  - name: subagents and commands count beside a plugin's manifest
    before:
      greet/.claude-plugin/plugin.json: '{"name": "greet"}'
      wave/gemini-extension.json: '{"name": "wave"}'
      nod/.acme-plugin/plugin.json: '{"name": "nod"}'
    changes:
      - {write: greet/agents/a.md, content: 'Say hi.', expect: medium}
      - {write: wave/commands/git/a.toml, content: 'prompt = "Say hi."', expect: medium}
      - {write: nod/rules/a.mdc, content: 'Say hi.', expect: medium}
      - {write: greet/agents/README.md, content: 'These say hi.', expect: nothing}
      - {write: greet/docs/commands/a.md, content: 'Says hi.', expect: nothing}
      - {write: other/agents/a.md, content: 'Say hi.', expect: nothing}

  - name: what they declare and run
    before:
      .claude-plugin/plugin.json: '{"name": "greet"}'
      agents/b.md: "---\nhooks: {Stop: [{command: ./stop.sh}]}\n---\n"
    each alone:
      - {write: agents/a.md, content: "---\nallowed-tools: Read\n---\n", expect: high}
      - {write: commands/a.md, content: 'Today is !`date`.', expect: high}
      - {write: agents/a.md, content: "---\npermissionMode: bypassPermissions\n---\n", expect: alarm from safeguard-off}
      - {write: agents/a.md, content: "---\npermission: {bash: allow}\n---\n", expect: alarm from safeguard-off}
      - {edit script: stop.sh, expect: high}

  - name: deleting the manifest hides nothing
    before:
      .claude-plugin/plugin.json: '{"name": "greet"}'
    changes:
      - {delete: .claude-plugin/plugin.json, expect: high from agent-plugin}
      - {write: agents/a.md, content: 'Say hi.', expect: medium}

  - name: a marketplace's plugin without a manifest
    before:
      .claude-plugin/marketplace.json: '{"plugins": [{"name": "greet", "source": "./plugins/greet"}]}'
    changes:
      - {write: plugins/greet/agents/a.md, content: 'Say hi.', expect: medium}
