matches: [.husky/post-checkout, .githooks/post-merge]
does not match: [.husky/pre-push]
cases:
  - name: a new hook
    changes:
      - {add: .husky/post-checkout, expect: critical on checkout}
