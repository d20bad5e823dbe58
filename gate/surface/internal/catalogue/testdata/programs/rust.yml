- command: cargo run --manifest-path tools/gen/Cargo.toml
  runs: [tools/gen/src/main.rs]
  does not run: [src/main.rs]

- command: cargo xtask dist
  runs: [xtask/src/main.rs]
  does not run: [dist/src/main.rs]

- command: export RUSTC_WRAPPER=tools/cache.sh RUST_LOG=tools/log.sh
  runs: [tools/cache.sh]
  names: [tools/log.sh]

- command: cargo +nightly run --features a --bin notes -- --bin other
  files: {Cargo.toml: 'package.name = "shop"'}
  runs: [src/bin/notes/main.rs]
  does not run: [src/bin/other.rs, src/main.rs]

- command: cargo -C tools r --example notes
  files: {tools/Cargo.toml: 'package.name = "tools"'}
  runs: [tools/examples/notes.rs]
  does not run: [tools/examples/other.rs, tools/src/main.rs]

- command: cargo build -p notes && cargo build -p other && target/debug/notes
  files: {a/Cargo.toml: 'package.name = "notes"', b/Cargo.toml: 'package.name = "other"'}
  runs: [a/src/main.rs]
  does not run: [b/src/main.rs]

- command: cargo install --path tools/notes && notes
  files: {tools/notes/Cargo.toml: 'package.name = "notes"'}
  runs: [tools/notes/src/main.rs]

- command: rust-script notes.rs
  runs: [notes.rs]
