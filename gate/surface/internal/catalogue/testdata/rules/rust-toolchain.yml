matches: [rust-toolchain.toml]
does not match: [toolchain.toml]
cases:
  - name: Rust, Go and others
    changes:
      - {write: rust-toolchain.toml, content: "[toolchain]\nchannel = \"1.80\"", expect: nothing}
      - {write: a/rust-toolchain.toml, content: "[toolchain]\npath = \"x\"", expect: critical}
      - {write: rust-toolchain, content: nightly, expect: nothing}
      - {write: a/rust-toolchain, content: "[toolchain]\npath = \"x\"", expect: critical}
