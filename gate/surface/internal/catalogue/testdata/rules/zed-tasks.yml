matches: [.zed/tasks.json]
does not match: [tasks.json]
cases:
  - name: a task's script, in its working directory
    before:
      .zed/tasks.json: '[{"label": "setup", "command": "./setup.sh", "cwd": "web"}]'
    changes:
      - {edit script: web/setup.sh, expect: high}
      - {edit script: web/other.sh, expect: nothing}
