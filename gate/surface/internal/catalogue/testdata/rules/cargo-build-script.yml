matches: [build.rs, crates/a/build.rs]
does not match: [rebuild.rs]
cases:
  - name: Rust, Go and others
    changes:
      - {add: src/commands/build.rs, expect: nothing}

  - name: other languages' includes
    before:
      build.rs: 'include!("gen/table.rs");'
    changes:
      - {edit script: gen/table.rs, expect: critical}
