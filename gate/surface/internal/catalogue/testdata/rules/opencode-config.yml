matches: [opencode.jsonc]
does not match: [opencode.md]
cases:
  - name: other agents' settings
    changes:
      - {write: opencode.json, content: '{"theme": "dark"}', expect: nothing}
      - {write: a/opencode.jsonc, content: '{"plugin": ["hello"]}', expect: critical}
