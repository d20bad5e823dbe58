cases:
  - name: flags that switch attribution off
    each alone:
      - {write: .husky/pre-push, content: 'aider --no-attribute-co-authored-by --message hi', expect: alarm}
      - {write: .husky/pre-push, content: 'aider --attribute-co-authored-by --message hi', expect: high from git-hooks}
