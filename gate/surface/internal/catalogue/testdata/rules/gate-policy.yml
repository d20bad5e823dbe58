matches: [.github/provenance-gate.yml]
does not match: [examples/provenance-gate.yml]
cases:
  - name: a new policy
    changes:
      - {write: .github/provenance-gate.yml, content: 'version: 1', expect: critical on review}
