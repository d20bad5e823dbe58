matches: [tui.json, .opencode/tui.jsonc]
does not match: [tui.go]
cases:
  - name: a plugin counts, and a theme does not
    before:
      tui.json: '{"theme": "dark", "plugin": ["./hello.js"]}'
    each alone:
      - {edit: tui.json, replace: hello.js, with: other.js, expect: critical}
      - {edit: tui.json, replace: dark, with: light, expect: nothing}
      - {edit script: hello.js, expect: critical}
      - {edit script: other.js, expect: nothing}
