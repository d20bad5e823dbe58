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
