matches: [build.rs, crates/a/build.rs]
does not match: [rebuild.rs]
cases:
  - name: a source module of that name
    changes:
      - {add: src/commands/build.rs, expect: nothing}

  - name: an included file
    before:
      build.rs: 'include!("gen/table.rs");'
    changes:
      - {edit script: gen/table.rs, expect: critical}
