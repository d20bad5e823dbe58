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

  - name: a tool and its helpers count, and the application and its libraries don't
    before:
      .github/workflows/ci.yml: |
        jobs:
          a:
            steps:
              - run: go run . && go run ./cmd/shop && go run ./cmd/sd/main.go && go run ./cmd/till && go run ./cmd/server
              - run: go run example.com/shop/v2/cmd/emoji
      .goreleaser.yml: "builds: [{main: ./cmd/sd}]"
      go.mod: module example.com/shop/v2
      cart/cart.go: "package cart\nimport _ \"example.com/shop/v2/internal/price\""
      cmd/emoji/main.go: |
        package main
        import (
          "example.com/shop/v2/cart"
          "example.com/shop/v2/internal/price"
          "example.com/shop/v2/internal/table"
        )
      internal/table/table.go: "package table\nimport _ \"example.com/shop/v2/internal/cell\""
      cmd/till/a.go: package main
      cmd/till/b.go: package main
      cmd/till/c.go: package main
      cmd/till/d.go: package main
      cmd/till/e.go: package main
      cmd/till/f.go: package main
      cmd/till/g.go: package main
      cmd/till/h.go: package main
      cmd/till/i.go: package main
      cmd/till/j.go: package main
      cmd/till/k.go: package main
      cmd/till/l.go: package main
      cmd/till/m.go: package main
      cmd/till/n.go: package main
      cmd/till/o.go: package main
      cmd/till/p.go: package main
      cmd/till/q.go: package main
      cmd/till/r.go: package main
      cmd/till/s.go: package main
      cmd/till/t.go: package main
      cmd/till/u.go: package main
    changes:
      - {edit script: cmd/emoji/flags.go, expect: high from github-workflow}
      - {edit script: internal/table/rows.go, expect: high from github-workflow}
      - {edit script: internal/cell/cell.go, expect: high from github-workflow}
      - {edit script: internal/price/price.go, expect: nothing}
      - {edit script: cart/items.go, expect: nothing}
      - {edit script: main.go, expect: nothing}
      - {edit script: cmd/shop/main.go, expect: nothing}
      - {edit script: cmd/sd/main.go, expect: nothing}
      - {edit script: cmd/till/main.go, expect: nothing}
      - {edit script: cmd/server/main.go, expect: nothing}

  - name: the only command is the application
    before:
      Makefile: "all:\n\tgo run ./cmd/sd"
      go.mod: module example.com/shop
    each alone:
      - {edit script: cmd/sd/main.go, expect: nothing}

  - name: a change can't declare a tool to be the application
    before:
      Makefile: "all:\n\tgo run ./emoji"
      go.mod: module example.com/shop
    changes:
      - {edit: go.mod, replace: shop, with: emoji, expect: nothing}
      - {edit script: emoji/main.go, expect: high from make}

  - name: a magefile's imports and commands
    before:
      go.mod: module example.com/shop
      magefile.go: |
        package main
        import _ "example.com/shop/build/steps"
        func Sign() { sh.RunWith(env, "bash", filepath.Join("packaging", "sign.sh")) }
        func Pack() { exec.CommandContext(ctx, "go", "run", "./packer").Run() }
        func Help() { fmt.Println("packaging/help.sh") }
    changes:
      - {edit script: build/steps/steps.go, expect: high from task-program}
      - {edit script: packaging/sign.sh, expect: high from task-program}
      - {edit script: packer/main.go, expect: high from task-program}
      - {edit script: packaging/help.sh, expect: nothing}

  - name: the product's packages may have the names of tool folders
    before:
      Makefile: "all:\n\tgo run ./cmd/gen-docs"
      go.mod: module example.com/shop
      main.go: "package main\nimport _ \"example.com/shop/tools\""
      cmd/gen-docs/main.go: "package main\nimport (\"example.com/shop/config\"; \"example.com/shop/tools\")"
    changes:
      - {edit script: config/config.go, expect: nothing}
      - {edit script: tools/search.go, expect: nothing}
