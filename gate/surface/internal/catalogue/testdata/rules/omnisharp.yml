matches: [omnisharp.json]
does not match: [omnisharp.md]
cases:
  - name: an analyser's path counts, and formatting doesn't
    each alone:
      - {write: omnisharp.json, content: '{"FormattingOptions": {"TabSize": 2}}', expect: nothing}
      - {write: omnisharp.json, content: '{"RoslynExtensionsOptions": {"LocationPaths": ["x"]}}', expect: critical on open folder}
