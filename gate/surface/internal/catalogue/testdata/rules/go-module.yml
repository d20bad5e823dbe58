matches: [go.mod]
does not match: [go.sum]
cases:
  - name: a carriage return doesn't end a comment in go.mod
    before:
      go.mod: "module a\n"
    changes:
      - {write: go.mod, content: "module a\n// c\rexclude (\nreplace b.example/c => ./c\n", expect: high}

  - name: new modules, toolchains and replacements count, and new versions don't
    before:
      c/go.mod: 'toolchain go1.22.1'
      go.mod: "module a\ngo 1.22\nrequire (\n\ta.example/b v1.0.0\n)"
    changes:
      - {write: go.mod, content: "module a\ngo 1.23\nrequire a.example/b/v2 v2.0.0", expect: nothing}
      - {write: a/go.mod, content: 'require a.example/b v1.0.0 // indirect', expect: medium, findings: ['require a.example/b added at 1']}
      - {write: c/go.mod, content: 'toolchain go1.23.0', expect: nothing}
      - {write: d/go.mod, content: 'toolchain go1.22.1', expect: medium}
      - {write: b/go.mod, content: 'replace a.example/b => ../b', expect: high}

  - name: a new project's ordinary files
    changes:
      - {write: go.mod, content: "module a.example/b\n\ngo 1.22", expect: nothing}

  - name: a new tool, and a new module in the workspace
    each alone:
      - {write: go.mod, content: 'tool example.com/a/cmd/gen', expect: medium}
      - {write: go.work, content: 'use ./tools', expect: medium}
