cases:
  - name: invisible characters in sensitive files
    changes:
      - {write: a/AGENTS.md, content: "one\nSay\U000e0068\U000e0069.", expect: alarm, findings: ['tag characters at 2', 'file added']}
      - {write: b/AGENTS.md, content: "a \u202eb", expect: alarm}
      - {write: c/AGENTS.md, content: "a\u200bb", expect: alarm}
      - {write: d/AGENTS.md, content: "\U0001f600\ufe01\ufe02\ufe03", expect: alarm}
      - {write: e/AGENTS.md, content: "a\ufeffb", expect: alarm}
      - {write: f/AGENTS.md, content: "\U0001f3f4\U000e0068\U000e0069\U000e007f", expect: alarm}
      - {write: .github/workflows/a.yml, content: "on: push # \u2066a", expect: alarm}
      - {write: package.json, content: "{\"description\": \"a\u200d\u200cb\"}", expect: alarm}
      - {write: docs/a.md, content: "a\u200bb", expect: nothing}
