matches: [.github/provenance-gate.yml]
does not match: [examples/provenance-gate.yml]
cases:
  - name: governance
    changes:
      - {write: .github/provenance-gate.yml, content: 'version: 1', expect: critical}
