matches: [.github/actions/setup/run.sh, .github/workflows/triage.md]
does not match: [.github/workflows/README.md]
cases:
  - name: CI and deployment
    changes:
      - {add: .github/workflows/a.md, expect: high}
      - {add: .github/workflows/README.md, expect: nothing}
