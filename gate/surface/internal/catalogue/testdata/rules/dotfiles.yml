matches: [.zshrc]
does not match: [profile]
cases:
  - name: a shell's start-up file
    changes:
      - {add: .zshrc, expect: medium}
