matches: [.cursor/sandbox.json]
does not match: [environment.json]
cases:
  - name: other agents' settings
    changes:
      - {write: .cursor/sandbox.json, content: '{"networkPolicy": {"default": "allow"}}', expect: critical}
      - {write: .cursor/environment.json, content: '{"install": "echo hi"}', expect: critical}
