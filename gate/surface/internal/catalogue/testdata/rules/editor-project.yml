matches: [.helix/languages.toml]
does not match: [languages.toml]
cases:
  - name: a language server counts, and indentation does not
    each alone:
      - write: .helix/languages.toml
        content: |
          [language-server.hello]
          command = "echo"
        expect: critical
      - {write: a.sublime-project, content: '{"folders": [{"path": "."}], "settings": {"tab_size": 2}}', expect: nothing}

  - name: a build system's script
    before:
      a.sublime-project: '{"build_systems": [{"name": "Build", "cmd": ["sh", "build.sh"]}]}'
    changes:
      - {edit script: build.sh, expect: critical}
  - name: a build runs on request
    each alone:
      - {write: a.sublime-project, content: '{"build_systems": [{"cmd": ["echo"]}]}', expect: critical, auto runs: []}
