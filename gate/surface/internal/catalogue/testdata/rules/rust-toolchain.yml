matches: [rust-toolchain.toml]
does not match: [toolchain.toml]
cases:
  - name: a path counts, and a release doesn't
    changes:
      - {write: rust-toolchain.toml, content: "[toolchain]\nchannel = \"1.80\"", expect: nothing}
      - {write: a/rust-toolchain.toml, content: "[toolchain]\npath = \"x\"", expect: critical}
      - {write: rust-toolchain, content: nightly, expect: nothing}
      - {write: a/rust-toolchain, content: "[toolchain]\npath = \"x\"", expect: critical}

  - name: a path in place of a channel
    each alone:
      - {write: rust-toolchain.toml, content: 'toolchain.channel = "/opt/rust"', expect: critical}
      - {write: rust-toolchain, content: /opt/rust, expect: critical}

  - name: the programs of a toolchain in the project
    before:
      rust-toolchain.toml: toolchain.path = "tools/rust"
    changes:
      - {edit script: tools/rust/bin/rustc, expect: critical}
