matches: [Package.swift, mix.exs]
does not match: [Package.resolved]
cases:
  - name: Rust, Go and others
    changes:
      - {add: Package.swift, expect: high}
      - {add: mix.exs, expect: high}
