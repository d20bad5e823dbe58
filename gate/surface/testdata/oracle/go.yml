- name: a tool's helper packages
  a workflow runs: go run ./tools/gen
  files:
    go.mod: module example.com/shop
    tools/gen/main.go: |
      package main
      import "example.com/shop/tools/internal/render"
      func main() { render.All() }
    tools/gen/flags.go: |
      package main
    tools/internal/render/render.go: |
      package render
      func All() {}
    tools/internal/unused/unused.go: |
      package unused
  ran: [tools/gen/main.go, tools/gen/flags.go, tools/internal/render/render.go]
  idle: [tools/internal/unused/unused.go]

- name: one file of a folder
  a workflow runs: go run scripts/notes.go
  files:
    go.mod: module example.com/shop
    scripts/notes.go: |
      //go:build ignore

      package main
      func main() {}
  ran: [scripts/notes.go]
  idle: [scripts/demo.go]

- name: a tool by its import path
  a person runs: make
  files:
    go.mod: module example.com/shop
    Makefile: |
      GO ?= go
      MODULE := example.com/shop
      docs:
      	$(GO) run $(MODULE)/hack/docgen
  ran: [hack/docgen/main.go]
  idle: [examples/docgen/main.go]

- name: built, then run
  a workflow runs: |
    go build -o out/linter ./hack/linter
    gofmt -l hack/sample/main.go
    out/linter ./...
  files:
    go.mod: module example.com/shop
  ran: [hack/linter/main.go]
  idle: [hack/sample/main.go]

- name: a tool module with a replaced helper
  a workflow runs: go -C build run .
  files:
    build/go.mod: |
      module example.com/build
      require example.com/steps v0.0.0
      replace example.com/steps => ../support/steps
    build/main.go: |
      package main
      import _ "example.com/steps"
      func main() {}
    support/steps/go.mod: module example.com/steps
    support/steps/steps.go: |
      package steps
  ran: [build/main.go, support/steps/steps.go]
  idle: [examples/steps/main.go]

- name: a tool directive
  a workflow runs: go tool enumgen
  files:
    go.mod: |
      module example.com/shop
      go 1.24
      tool example.com/shop/internal/tools/enumgen
  ran: [internal/tools/enumgen/main.go]
  idle: [examples/enumgen/main.go]

- name: generate directives
  a workflow runs: go generate ./...
  files:
    go.mod: module example.com/shop
    api/types.go: |
      package api
      //go:generate go run ../tools/stringer
      //go:generate sh schema.sh
      // The old tables came from tables.sh.
  ran: [tools/stringer/main.go, api/schema.sh]
  idle: [schema.sh, api/tables.sh]

- name: a tool starts a script
  a workflow runs: go run ./tools/release
  files:
    go.mod: module example.com/shop
    tools/release/main.go: |
      package main
      import "os/exec"
      func main() { exec.Command("sh", "packaging/sign.sh").Run() }
  ran: [packaging/sign.sh]
  idle: [docs/sign.sh]

- name: an internal package that only a tool imports
  a workflow runs: go run ./cmd/gen-emoji
  files:
    go.mod: module example.com/shop
    cmd/gen-emoji/main.go: |
      package main
      import _ "example.com/shop/internal/table"
      func main() {}
    internal/table/table.go: |
      package table
    internal/price/price.go: |
      package price
  ran: [cmd/gen-emoji/main.go, internal/table/table.go]
  idle: [internal/price/price.go]
