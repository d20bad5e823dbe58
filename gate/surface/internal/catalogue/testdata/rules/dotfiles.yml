matches: [.zshrc]
does not match: [profile]
cases:
  - name: workspaces and shells
    changes:
      - {add: .zshrc, expect: medium}
