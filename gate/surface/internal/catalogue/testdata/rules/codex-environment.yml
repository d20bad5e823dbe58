matches: [.codex/environments/environment.toml]
does not match: [environments/dev.toml]
cases:
  - name: the setup script
    before:
      .codex/environments/environment.toml: |
        [setup]
        script = "./setup.sh"
    changes:
      - {edit script: setup.sh, expect: high on workspace start}
      - {edit script: other.sh, expect: nothing}
  - name: an action runs on request
    each alone:
      - {write: .codex/environments/a.toml, content: "[[actions]]\ncommand = 'echo hi'", expect: high, auto runs: []}
