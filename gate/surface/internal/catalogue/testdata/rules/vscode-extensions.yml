matches: [.vscode/extensions.json]
does not match: [extensions.json]
cases:
  - name: a new recommendation
    changes:
      - {write: .vscode/extensions.json, content: '{"recommendations": ["a.b"]}', expect: medium}

  - name: fewer recommendations
    before:
      .vscode/extensions.json: '{"recommendations": ["a.b", "c.d"]}'
    each alone:
      - {write: .vscode/extensions.json, content: '{"recommendations": ["a.b"]}', expect: nothing}
      - {edit: .vscode/extensions.json, replace: ']', with: '], "unwantedRecommendations": ["e.f"]', expect: nothing}

  - name: an extension in the workspace
    each alone:
      - {write: .vscode/extensions/hello/package.json, content: '{"main": "hello.js"}', expect: medium}
