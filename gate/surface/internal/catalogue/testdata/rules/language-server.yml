matches: [lib/ruby_lsp/demo/addon.rb]
does not match: [addon.rb]
cases:
  - name: the environment counts, and strictness does not
    changes:
      - {write: pyrightconfig.json, content: '{"typeCheckingMode": "strict"}', expect: nothing}
      - {write: a/pyrightconfig.json, content: '{"venvPath": "x"}', expect: high}
