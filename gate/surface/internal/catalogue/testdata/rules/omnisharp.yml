matches: [omnisharp.json]
does not match: [omnisharp.md]
cases:
  - name: editors
    changes:
      - {write: omnisharp.json, content: '{"FormattingOptions": {"TabSize": 2}}', expect: nothing}
      - {write: a/omnisharp.json, content: '{"RoslynExtensionsOptions": {"LocationPaths": ["x"]}}', expect: critical}
