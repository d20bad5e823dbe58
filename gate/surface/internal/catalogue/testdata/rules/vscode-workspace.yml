matches: [app.code-workspace]
does not match: [workspace.json]
cases:
  - name: editors
    changes:
      - {write: a.code-workspace, content: '{"settings": {"editor.tabSize": 2}}', expect: nothing}
      - {write: b.code-workspace, content: '{"settings": {"git.path": "./x"}}', expect: critical}
      - write: c.code-workspace
        content: '{"tasks": {"tasks": [{"command": "echo", "runOptions": {"runOn": "folderOpen"}}]}}'
        expect: critical
