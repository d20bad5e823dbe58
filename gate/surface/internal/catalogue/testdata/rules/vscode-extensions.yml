matches: [.vscode/extensions.json]
does not match: [extensions.json]
cases:
  - name: editors
    changes:
      - {write: .vscode/extensions.json, content: '{"recommendations": ["a.b"]}', expect: medium}
