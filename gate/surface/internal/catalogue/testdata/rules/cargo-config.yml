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

  - name: an alias is a task, and CI may run it
    before:
      .cargo/config.toml: |
        [alias]
        notes = ["run", "-p", "relnotes", "--"]
        rr = "run --release"
        dist = "rr --bin packer"
        again = "again"
      .github/workflows/ci.yml: "jobs: {a: {steps: [{run: cargo dist && cargo again}]}}"
      Cargo.toml: 'package.name = "shop"'
      support/notes/Cargo.toml: 'package.name = "relnotes"'
    changes:
      - {edit script: support/notes/src/main.rs, expect: medium on on request}
      - {edit script: src/bin/packer.rs, expect: high from github-workflow}
      - {edit script: src/bin/other.rs, expect: nothing}
      - {edit script: src/main.rs, expect: nothing}
