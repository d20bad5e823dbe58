matches: [.mergify.yml, OWNERS]
does not match: [docs/owners.md]
cases:
  - name: a new configuration
    changes:
      - {write: .mergify.yml, content: 'pull_request_rules: []', expect: high on review}

  - name: a condition counts, and a comment doesn't
    before:
      .mergify.yml: 'pull_request_rules: [{conditions: [label=ready], actions: {merge: {}}}] # Merging'
    each alone:
      - {edit: .mergify.yml, replace: label=ready, with: base=main, expect: high}
      - {edit: .mergify.yml, replace: Merging, with: Automatic merges, expect: nothing}
