matches: [.vscode/tasks.json]
does not match: [data/tasks.json]
cases:
  - name: a task counts for more when opening the folder runs it
    before:
      a/.vscode/tasks.json: '{"tasks": [{"label": "a", "command": "echo hi"}]}'
      b/.vscode/tasks.json: '{"tasks": [{"label": "a", "dependsOn": ["b"], "runOptions": {"runOn": "folderOpen"}}, {"label": "b", "command": "echo hi"}]}'
      c/.vscode/tasks.json: '{"tasks": [{"label": "a", "runOptions": {"runOn": "folderOpen"}}, {"label": "b", "command": "echo hi"}]}'
    changes:
      - {write: .vscode/tasks.json, content: '{"version": "2.0.0", "tasks": [{"label": "a", "command": "echo hi"}]}', expect: medium}
      - {edit: a/.vscode/tasks.json, replace: '[{"label', with: '[{"runOptions": {"runOn": "folderOpen"}, "label', expect: critical}
      - {edit: b/.vscode/tasks.json, replace: hi, with: ho, expect: critical}
      - {edit: c/.vscode/tasks.json, replace: hi, with: ho, expect: medium}

  - name: what tasks run
    before:
      .vscode/tasks.json: '{"tasks": [{"command": "bash", "args": ["j.sh"], "options": {"cwd": "${workspaceFolder}/web"}, "runOptions": {"runOn": "folderOpen"}}, {"command": "./k.sh"}]}'
    changes:
      - {edit script: web/j.sh, expect: critical}
      - {edit script: k.sh, expect: medium}

  - name: keys beside the tasks
    each alone:
      - {write: .vscode/tasks.json, content: '{"version": "2.0.0"}', expect: nothing}
      - {write: .vscode/tasks.json, content: '{"options": {"env": {"MODE": "dev"}}}', expect: critical}

  - name: an npm task
    before:
      .vscode/tasks.json: '{"tasks": [{"type": "npm", "script": "watch", "runOptions": {"runOn": "folderOpen"}}]}'
      package.json: '{"scripts": {"watch": "./watch.sh"}}'
    changes:
      - {edit script: watch.sh, expect: critical}

  - name: a task's command for Windows
    before:
      .vscode/tasks.json: |
        {"tasks": [{"type": "shell", "command": "./eng/posix", "windows": {"command": ".\\eng\\build -quick"}}]}
    each alone:
      - {edit script: eng/build.cmd, expect: medium}
      - {edit script: eng/build.ps1, expect: medium}
      - {edit script: eng/posix.cmd, expect: nothing}
