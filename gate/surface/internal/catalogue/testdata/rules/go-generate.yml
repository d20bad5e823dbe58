matches: [main.go]
does not match: [go.sum]
cases:
  - name: only a new directive counts
    before:
      b.go: "package a\n//go:generate echo hi\nvar n = 1"
    changes:
      - {write: a.go, content: "package a\n//go:generate echo SECRET", expect: medium, findings: ['//go:generate added at 2']}
      - {edit: b.go, replace: '1', with: '2', expect: nothing}
      - {write: c.go, content: "package a\n// Use //go:generate here.", expect: nothing}

  - name: a generator beside the directive
    before:
      gen.go: '//go:generate go run mkdata.go'
    changes:
      - {edit script: mkdata.go, expect: medium}

  - name: generate.go is followed to another folder
    before:
      api/generate.go: '//go:generate sh ../tools/gen.sh'
    changes:
      - {edit script: tools/gen.sh, expect: medium on on request}

  - name: a directive in any file, and a generator of any name
    before:
      api/types.go: "package api\n//go:generate go run ../internal/emoji"
      internal/emoji/emoji.go: "package main\nvar n = 1"
    changes:
      - {edit: internal/emoji/emoji.go, replace: '1', with: '2', expect: medium}

  - name: a generator's helper package
    before:
      go.mod: module example.com/shop
      api/types.go: "package api\n//go:generate go run ../internal/emoji"
      internal/emoji/emoji.go: "package main\nimport _ \"example.com/shop/internal/table\""
    changes:
      - {edit script: internal/table/table.go, expect: medium}

  - name: generate.go is followed whatever has changed
    before:
      api/generate.go: '//go:generate node ../web/tables.js'
    changes:
      - {edit script: web/tables.js, expect: medium}
