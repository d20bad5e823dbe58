matches: [.goreleaser.yaml]
does not match: [release.md]
cases:
  - name: CI and deployment
    changes:
      - {write: .goreleaser.yml, content: "before:\n  hooks: [echo hi]", expect: high}
      - {write: a/.goreleaser.yml, content: 'changelog: {sort: asc}', expect: nothing}
      - {write: .readthedocs.yaml, content: "build:\n  commands: [echo hi]", expect: high}

  - name: hook managers and containers
    before:
      .goreleaser.yml: "before:\n  hooks:\n  - ./s.sh\n  - go mod tidy"
    changes:
      - {edit script: s.sh, expect: high}
