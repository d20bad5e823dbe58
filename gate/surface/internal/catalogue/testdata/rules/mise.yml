matches: [mise.toml, .config/mise/config.toml]
does not match: [promise.toml]
cases:
  - name: scripts and templates count, and a version does not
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

  - name: a hook's script and a sourced file
    before:
      mise.toml: |-
        [hooks]
        enter = "{{config_root}}/l.sh"
        [env]
        _.source = "m.sh"
    changes:
      - {edit script: l.sh, expect: critical}
      - {edit script: m.sh, expect: critical}

  - name: a task counts, and its description does not
    each alone:
      - write: mise.toml
        content: |
          [tasks.greet]
          run = "echo hi"
        expect: high on build
      - write: mise.toml
        content: |
          min_version = "2025.1.0"
          [tasks.greet]
          description = "Says hi"
        expect: nothing

  - name: a hook that runs a task, which depends on another
    before:
      mise.toml: |
        [hooks]
        enter = {task = "setup"}
        [tasks.setup]
        depends = ["install"]
        [tasks.install]
        run = "./install.sh"
        dir = "web"
        [tasks.docs]
        run = "./docs.sh"
    changes:
      - {edit script: web/install.sh, expect: critical}
      - {edit script: docs.sh, expect: high on build}

  - name: a task that another file runs
    before:
      .envrc: 'mise run setup'
      mise.toml: |
        [tasks.setup]
        run = "./setup.sh"
    changes:
      - {edit script: setup.sh, expect: critical from direnv}

  - name: tasks from other files and folders
    before:
      mise.toml: 'task_config.includes = ["dev/tasks.toml", "chores"]'
      dev/tasks.toml: 'pack.run = "sh support/pack.sh"'
    changes:
      - {edit script: chores/clean, expect: high}
      - {edit script: support/pack.sh, expect: high}
