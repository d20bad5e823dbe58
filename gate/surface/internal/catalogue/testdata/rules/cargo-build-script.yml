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

  - name: modules, but not those in comments, strings and tests
    before:
      build.rs: |
        /* a /* nested */ mod old; */
        const QUOTE: char = '"';
        const CODE: &'static str = r#"" mod written; "#;
        mod probe;
        mod platform { pub mod unix; }
        #[cfg_attr(windows, path = "support/win.rs")]
        mod os;
        #[cfg(test)]
        mod checks;
        include!(concat!(env!("CARGO_MANIFEST_DIR"), "/support/table.rs"));
        include!(concat!(env!("OUT_DIR"), "/bindings.rs"));
      probe.rs: mod cpu;
    changes:
      - {edit script: probe/cpu.rs, expect: critical}
      - {edit script: platform/unix/mod.rs, expect: critical}
      - {edit script: support/win.rs, expect: critical}
      - {edit script: os.rs, expect: critical}
      - {edit script: support/table.rs, expect: critical}
      - {edit script: cpu.rs, expect: nothing}
      - {edit script: old.rs, expect: nothing}
      - {edit script: written.rs, expect: nothing}
      - {edit script: checks.rs, expect: nothing}
      - {edit script: bindings.rs, expect: nothing}

  - name: what a build script prints is a message, unless it instructs Cargo
    before:
      build.rs: |
        fn main() {
            println!("tools/a.sh written");
            eprintln!("tools/b.sh missing");
            println!("cargo:rerun-if-changed=tools/c.sh");
            println!("cargo:rustc-link-arg=--ld-path=tools/d.sh");
            let steps = vec!["tools/e.sh"];
        }
    changes:
      - {edit script: tools/a.sh, expect: nothing}
      - {edit script: tools/b.sh, expect: nothing}
      - {edit script: tools/c.sh, expect: nothing}
      - {edit script: tools/d.sh, expect: critical if named}
      - {edit script: tools/e.sh, expect: critical if named}
