matches: [.vscode/launch.json]
does not match: [launch.json]
cases:
  - name: editors
    changes:
      - {write: .vscode/launch.json, content: '{"configurations": [{"program": "a.js"}]}', expect: medium}
