matches: [main.go]
does not match: [go.sum]
cases:
  - name: Rust, Go and others
    before:
      b.go: "package a\n//go:generate echo hi\nvar n = 1"
    changes:
      - {write: a.go, content: "package a\n//go:generate echo SECRET", expect: medium, findings: ['//go:generate added at 2']}
      - {edit: b.go, replace: '1', with: '2', expect: nothing}
      - {write: c.go, content: "package a\n// Use //go:generate here.", expect: nothing}

  - name: keys that name code
    before:
      gen.go: '//go:generate go run mkdata.go'
    changes:
      - {edit script: mkdata.go, expect: medium}
