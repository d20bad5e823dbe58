matches: [.bundle/config]
does not match: [bundle/config]
cases:
  - name: Rust, Go and others
    changes:
      - {write: .bundle/config, content: 'BUNDLE_GEMFILE: x', expect: high}
