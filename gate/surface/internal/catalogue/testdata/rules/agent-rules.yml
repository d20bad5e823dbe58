matches: [.cursor/rules/style.mdc]
does not match: [docs/rules/style.md, .clinerules/hooks/PreToolUse]
cases:
  - name: new rules
    changes:
      - {add: .cursor/rules/a.mdc, expect: medium}
      - {add: .cline/rules/a.md, expect: medium}
