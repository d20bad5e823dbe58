matches: [mise.toml, .config/mise/config.toml]
does not match: [promise.toml]
cases:
  - name: workspaces and shells
    before:
      mise.toml: "[tools]\nnode = \"22\""
    changes:
      - {write: mise.toml, content: "[tools]\nnode = \"24\"", expect: nothing}
      - {write: a/mise.toml, content: "[env]\n_.source = \"x.sh\"", expect: critical}
      - write: b/mise.toml
        content: |-
          [tools]
          node = { version = "22", postinstall = "echo hi" }
        expect: critical
      - {write: c/mise.toml, content: "[tools]\nnode = \"{{ exec(command='echo 22') }}\"", expect: critical}

  - name: a source or a template in place of a version
    before:
      a/mise.toml: "[tools]\nnode = \"20\""
      b/mise.toml: "[tools]\nnode = \"20\""
      c/mise.toml: "[tools]\nnode = \"20\""
    changes:
      - {write: a/mise.toml, content: "[tools]\nnode = {version = \"path:./n\"}", expect: high}
      - {write: b/mise.toml, content: "[tools]\nnode = \"{{ exec (command='echo hi') }}\"", expect: high}
      - {write: c/mise.toml, content: "[tools]\nnode = {version = \"22\"}", expect: nothing}

  - name: a second package, where both are written as tables
    before:
      mise.toml: "[tools]\nnode = {version = \"20\"}\n"
    changes:
      - write: mise.toml
        content: |
          [tools]
          node = {version = "20"}
          "npm:b" = {version = "1"}
        expect: medium

  - name: agents' commands in their other forms
    before:
      mise.toml: |-
        [hooks]
        enter = "{{config_root}}/l.sh"
        [env]
        _.source = "m.sh"
    changes:
      - {edit script: l.sh, expect: critical}
      - {edit script: m.sh, expect: critical}
