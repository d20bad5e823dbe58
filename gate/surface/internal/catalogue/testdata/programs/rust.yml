- command: cargo run --manifest-path tools/gen/Cargo.toml
  runs: [tools/gen/src/main.rs]
  does not run: [src/main.rs]

- command: cargo xtask dist
  runs: [xtask/src/main.rs]
  does not run: [dist/src/main.rs]

- command: export RUSTC_WRAPPER=tools/cache.sh RUST_LOG=tools/log.sh
  runs: [tools/cache.sh]
  names: [tools/log.sh]
