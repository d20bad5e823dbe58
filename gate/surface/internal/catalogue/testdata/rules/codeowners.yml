matches: [.github/CODEOWNERS]
does not match: [src/CODEOWNERS]
cases:
  - name: a new file of owners
    changes:
      - {add: docs/CODEOWNERS, expect: high on review}
