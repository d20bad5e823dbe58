matches: [.gemini/.env, .codex/rules/default.rules]
does not match: [policies/a.toml]
cases:
  - name: any variable in Gemini CLI's environment
    changes:
      - {write: .gemini/.env, content: 'A=1', expect: critical}
