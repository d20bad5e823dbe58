matches: [.github/CODEOWNERS]
does not match: [src/CODEOWNERS]
cases:
  - name: governance
    changes:
      - {add: docs/CODEOWNERS, expect: high}
