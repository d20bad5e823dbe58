- name: a build script's modules
  a person runs: cargo check
  files:
    Cargo.toml: 'package = { name = "shop", edition = "2021", build = "build/main.rs" }'
    src/lib.rs: ""
    build/main.rs: |
      mod probe;
      #[path = "../support/version.rs"]
      mod version;
      fn main() { probe::run(); version::run(); }
    build/probe.rs: pub fn run() {}
    support/version.rs: pub fn run() {}
  ran: [build/main.rs, build/probe.rs, support/version.rs]
  idle: [support/probe.rs]

- name: a build dependency from a folder
  a person runs: cargo check
  files:
    Cargo.toml: |
      package = { name = "shop", edition = "2021" }
      build-dependencies.codegen.path = "crates/codegen"
    src/lib.rs: ""
    build.rs: fn main() { codegen::run() }
    crates/codegen/Cargo.toml: 'package = { name = "codegen", edition = "2021" }'
    crates/codegen/src/lib.rs: |
      mod emit;
      pub fn run() { emit::all() }
    crates/codegen/src/emit.rs: pub fn all() {}
  ran: [crates/codegen/src/lib.rs, crates/codegen/src/emit.rs]
  idle: [crates/codegen/examples/demo.rs]

- name: a build script starts a script
  a person runs: cargo check
  files:
    Cargo.toml: 'package = { name = "shop", edition = "2021" }'
    src/lib.rs: ""
    build.rs: |
      use std::process::Command;
      fn main() {
          // The headers come from vendor/update.sh.
          Command::new("sh").arg("configure.sh").current_dir("native").status().unwrap();
      }
  ran: [native/configure.sh]
  idle: [configure.sh, vendor/update.sh]

- name: xtask and its helper crate
  a workflow runs: cargo xtask dist
  files:
    .cargo/config.toml: alias.xtask = "run --package xtask --"
    Cargo.toml: |
      [workspace]
      members = ["xtask", "tools/*"]
      dependencies.packer.path = "tools/packer"
    xtask/Cargo.toml: |
      package = { name = "xtask", edition = "2021" }
      dependencies.packer.workspace = true
    xtask/src/main.rs: fn main() { packer::run() }
    tools/packer/Cargo.toml: 'package = { name = "packer", edition = "2021" }'
    tools/packer/src/lib.rs: pub fn run() {}
    tools/viewer/Cargo.toml: 'package = { name = "viewer", edition = "2021" }'
  ran: [xtask/src/main.rs, tools/packer/src/lib.rs]
  idle: [tools/viewer/src/main.rs]

- name: one example of several
  a workflow runs: cargo run --example gen-schema
  files:
    Cargo.toml: 'package = { name = "shop", edition = "2021" }'
    src/lib.rs: ""
  ran: [examples/gen-schema.rs]
  idle: [examples/hello.rs, src/bin/gen-schema.rs]

- name: an example with its own path, in a package
  a workflow runs: cargo run -p docs --example manpages
  files:
    Cargo.toml: workspace.members = ["crates/docs"]
    crates/docs/Cargo.toml: |
      package = { name = "docs", edition = "2021" }
      example = [{ name = "manpages", path = "gen/man.rs" }]
    crates/docs/src/lib.rs: ""
  ran: [crates/docs/gen/man.rs]
  idle: [crates/docs/examples/hello.rs, examples/manpages.rs]

- name: one binary of a tool crate
  a workflow runs: cargo run --manifest-path tools/Cargo.toml --bin changelog
  files:
    tools/Cargo.toml: 'package = { name = "tools", edition = "2021" }'
  ran: [tools/src/bin/changelog.rs]
  idle: [tools/src/bin/playground.rs]

- name: a compiler wrapper
  a person runs: cargo check
  files:
    .cargo/config.toml: build.rustc-wrapper = "support/cache.sh"
    Cargo.toml: 'package = { name = "shop", edition = "2021" }'
    src/lib.rs: ""
    support/cache.sh: |
      #!/bin/sh
      exec "$@"
  ran: [support/cache.sh]
  idle: [docs/cache.sh]

- name: an alias with more arguments
  a workflow runs: cargo tool notes
  files:
    .cargo/config.toml: alias.tool = ["run", "--quiet", "--bin"]
    Cargo.toml: 'package = { name = "shop", edition = "2021" }'
    src/lib.rs: ""
    src/bin/notes/main.rs: |
      mod git { pub mod log; }
      fn main() { git::log::run() }
    src/bin/notes/git/log.rs: pub fn run() {}
  ran: [src/bin/notes/main.rs, src/bin/notes/git/log.rs]
  idle: [src/bin/notes/log.rs, src/bin/till.rs]

- name: a crate is built, then run
  a workflow runs: cargo build -p till && cargo build -p notes && target/debug/notes
  files:
    Cargo.toml: workspace.members = ["crates/*"]
    crates/notes/Cargo.toml: 'package = { name = "notes", edition = "2021" }'
    crates/till/Cargo.toml: 'package = { name = "till", edition = "2021" }'
  ran: [crates/notes/src/main.rs]
  idle: [crates/till/src/main.rs]
