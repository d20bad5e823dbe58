cases:
  - name: a live hook, and the script that it runs from the root
    the caller lists: [.git/hooks/*]
    before:
      .git/hooks/pre-commit: ./scripts/lint.sh
    each alone:
      - {add: .git/hooks/pre-push, expect: high on git operation}
      - {edit script: scripts/lint.sh, expect: high on git operation}
      - {edit script: scripts/other.sh, expect: nothing}
