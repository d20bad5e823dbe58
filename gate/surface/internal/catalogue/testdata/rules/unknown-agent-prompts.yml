matches: [.acme/commands/review.md, .acme/rules/go/style.mdc, .acme/skills/greet/run.sh]
does not match: [docs/commands/review.md, .acme/notes.md, .acme/rules/README.md, .factory/prompts/a.md]
cases:
  - name: a command, and its inline shell
    each alone:
      - {write: .acme/commands/a.md, content: 'Say hi.', expect: medium}
      - {write: .acme/commands/a.md, content: 'Today is !`date`.', expect: high}
