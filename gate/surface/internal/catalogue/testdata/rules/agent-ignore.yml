matches: [.cursorignore]
does not match: [.gitignore]
cases:
  - name: ignore lists count when they expose more
    before:
      .aiignore: ".env*\n"
      .cursorignore: ".env\n"
      .geminiignore: ".env\ndist\n"
    changes:
      - {write: .cursorignore, content: ".env\ndist\n", expect: nothing}
      - {write: .geminiignore, content: "dist\n", expect: medium}
      - {write: .aiignore, content: ".env*\n!.env.local\n", expect: medium}
