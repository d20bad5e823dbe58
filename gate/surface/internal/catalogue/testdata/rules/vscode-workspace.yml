matches: [app.code-workspace]
does not match: [workspace.json]
cases:
  - name: settings, and a task that runs on opening
    changes:
      - {write: a.code-workspace, content: '{"settings": {"editor.tabSize": 2}}', expect: nothing}
      - {write: b.code-workspace, content: '{"settings": {"git.path": "./x"}}', expect: critical}
      - write: c.code-workspace
        content: '{"tasks": {"tasks": [{"command": "echo", "runOptions": {"runOn": "folderOpen"}}]}}'
        expect: critical

  - name: its other keys
    each alone:
      - {write: a.code-workspace, content: '{"folders": [{"path": "web"}]}', expect: medium on open folder}
      - write: a.code-workspace
        content: '{"tasks": {"tasks": [{"label": "greet", "command": "echo hi"}]}}'
        expect: medium on request
      - {write: a.code-workspace, content: '{"remoteAuthority": "ssh-remote+example.com"}', expect: critical}
      - {write: a.code-workspace, content: '{"settings": {"chat.tools.global.autoApprove": true}}', expect: alarm from safeguard-off}

  - name: a task that another runs on opening
    before:
      a.code-workspace: |
        {"tasks": {"tasks": [
          {"label": "start", "dependsOn": ["setup"], "runOptions": {"runOn": "folderOpen"}},
          {"label": "setup", "command": "./setup.sh", "options": {"cwd": "web"}}
        ]}}
    changes:
      - {edit script: web/setup.sh, expect: critical}

  - name: a removed extension is quiet
    before:
      a.code-workspace: '{"extensions": {"recommendations": ["a.b", "c.d"]}}'
    each alone:
      - {edit: a.code-workspace, replace: '"a.b", ', with: "", expect: nothing}
      - {edit: a.code-workspace, replace: a.b, with: e.f, expect: medium}
