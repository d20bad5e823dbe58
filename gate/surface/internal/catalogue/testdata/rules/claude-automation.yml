matches: [.claude/launch.json]
does not match: [launch.json]
cases:
  - name: a preview server
    changes:
      - {write: .claude/launch.json, content: '{"configurations": [{"runtimeExecutable": "echo"}]}', expect: high}

  - name: what a preview server runs
    before:
      .claude/launch.json: '{"configurations": [{"name": "web", "runtimeExecutable": "./serve.sh", "cwd": "web"}]}'
    changes:
      - {edit script: web/serve.sh, expect: high}
      - {edit script: web/other.sh, expect: nothing}
