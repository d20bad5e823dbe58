matches: [.cargo/config.toml]
does not match: [cargo/config.toml]
cases:
  - name: Rust, Go and others
    changes:
      - {write: .cargo/config.toml, content: "[term]\ncolor = \"always\"\n[build]\njobs = 2", expect: nothing}
      - {write: a/.cargo/config, content: "[target.x]\nrunner = \"echo\"", expect: critical}

  - name: keys that name code
    before:
      .cargo/config.toml: "[build]\nrustc-wrapper = \"tools/wrap\""
    changes:
      - {edit script: tools/wrap, expect: critical}
