matches: [.gemini/.env, .codex/rules/default.rules]
does not match: [policies/a.toml]
cases:
  - name: other agents' settings
    changes:
      - {write: .gemini/.env, content: 'A=1', expect: critical}
