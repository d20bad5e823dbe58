matches: [.claude/launch.json]
does not match: [launch.json]
cases:
  - name: other agents' settings
    changes:
      - {write: .claude/launch.json, content: '{"configurations": [{"runtimeExecutable": "echo"}]}', expect: high}
