matches: [lib/ruby_lsp/demo/addon.rb]
does not match: [addon.rb]
cases:
  - name: editors
    changes:
      - {write: pyrightconfig.json, content: '{"typeCheckingMode": "strict"}', expect: nothing}
      - {write: a/pyrightconfig.json, content: '{"venvPath": "x"}', expect: high}
