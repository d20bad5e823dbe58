matches: [.cursor/rules/style.mdc]
does not match: [docs/rules/style.md]
cases:
  - name: instructions and skills
    changes:
      - {add: .cursor/rules/a.mdc, expect: medium}

  - name: more places from which agents take code and instructions
    changes:
      - {add: .cline/rules/a.md, expect: medium}
