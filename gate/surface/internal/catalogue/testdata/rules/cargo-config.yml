matches: [.cargo/config.toml]
does not match: [cargo/config.toml]
cases:
  - name: a runner counts, and colour and jobs don't
    changes:
      - {write: .cargo/config.toml, content: "[term]\ncolor = \"always\"\n[build]\njobs = 2", expect: nothing}
      - {write: a/.cargo/config, content: "[target.x]\nrunner = \"echo\"", expect: critical}

  - name: the compiler's wrapper
    before:
      .cargo/config.toml: "[build]\nrustc-wrapper = \"tools/wrap\""
    changes:
      - {edit script: tools/wrap, expect: critical}

  - name: an included file
    before:
      .cargo/config.toml: include = ["shared.toml"]
      .cargo/shared.toml: build.jobs = 2
    each alone:
      - {write: .cargo/shared.toml, content: 'build.rustc-wrapper = "echo"', expect: critical}
      - {write: .cargo/shared.toml, content: 'build.jobs = 4', expect: nothing}
