matches: [.vscode/launch.json]
does not match: [launch.json]
cases:
  - name: a new configuration
    changes:
      - {write: .vscode/launch.json, content: '{"configurations": [{"program": "a.js"}]}', expect: medium}

  - name: a new name
    before:
      .vscode/launch.json: '{"configurations": [{"name": "Debug", "program": "a.js"}]}'
    changes:
      - {edit: .vscode/launch.json, replace: Debug, with: Debug the server, expect: nothing}

  - name: the runtime is followed, and the application is not
    before:
      .vscode/launch.json: '{"configurations": [{"runtimeExecutable": "${workspaceFolder}/tools/node", "program": "a.js"}]}'
    changes:
      - {edit script: tools/node, expect: medium on request}
      - {edit script: a.js, expect: nothing}
  - name: what is debugged is ordinary, also in a tool folder
    before:
      .vscode/launch.json: '{"configurations": [{"program": "tools/report.js"}]}'
    each alone:
      - {edit script: tools/report.js, expect: nothing}
