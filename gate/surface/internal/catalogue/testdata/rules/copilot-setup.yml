matches: [.github/workflows/copilot-setup-steps.yml]
does not match: [.github/workflows/ci.yml]
cases:
  - name: other agents' settings
    changes:
      - {write: .github/workflows/copilot-setup-steps.yml, content: 'jobs: {}', expect: critical}
