matches: [.husky/post-checkout]
does not match: [.husky/pre-push]
cases:
  - name: git and hooks
    changes:
      - {add: .husky/post-checkout, expect: critical}
