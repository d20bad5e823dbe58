matches: [.pre-commit-config.yaml]
does not match: [pre-commit.md]
cases:
  - name: a hook's revision counts, and its name doesn't
    before:
      .pre-commit-config.yaml: |
        repos:
        - repo: https://a.example
          rev: v1
          hooks:
          - id: lint
            name: Lint
    each alone:
      - {edit: .pre-commit-config.yaml, replace: Lint, with: 'Check # renamed', expect: nothing}
      - {edit: .pre-commit-config.yaml, replace: v1, with: v2, expect: high, findings: ['repos.rev bumps a.example at 3']}

  - name: local hooks run their entry, and only read the files that they check
    before:
      .pre-commit-config.yaml: |
        repos:
        - repo: local
          hooks:
          - {id: a, entry: tools/a, language: script, files: src/x.py}
          - {id: b, entry: python, args: [tools/b.py]}
          - {id: c, entry: mypy, args: [src/c.py]}
          - {id: d, entry: "bash -c 'cd web && ./d.sh'"}
    changes:
      - {edit script: tools/a, expect: high}
      - {edit script: src/x.py, expect: nothing}
      - {edit script: tools/b.py, expect: high}
      - {edit script: src/c.py, expect: nothing}
      - {edit script: web/d.sh, expect: high}
