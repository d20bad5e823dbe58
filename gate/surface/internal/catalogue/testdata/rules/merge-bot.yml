matches: [.mergify.yml, OWNERS]
does not match: [docs/owners.md]
cases:
  - name: governance
    changes:
      - {write: .mergify.yml, content: 'pull_request_rules: []', expect: high}
