cases:
  - name: in CI such a flag is routine
    changes:
      - write: .github/workflows/a.yml
        content: |-
          jobs:
            a:
              steps:
              - run: |
                  ./ci.sh
                  claude --dangerously-skip-permissions
        expect: high
      - write: .github/workflows/b.yml
        content: |-
          jobs:
            a:
              steps:
              - uses: a/b@v1
                with:
                  claude_args: --dangerously-skip-permissions
        expect: high
      - write: .github/workflows/c.yml
        content: |-
          jobs:
            a:
              steps:
              - uses: a/b@v1
                with:
                  sandbox: danger-full-access
        expect: high
      - {write: ci.sh, content: 'codex --yolo', expect: high}
