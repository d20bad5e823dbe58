matches: [lefthook.yml]
does not match: [lefthook.md]
cases:
  - name: keys that name code
    before:
      lefthook.yml: |-
        pre-commit:
          commands:
            a:
              root: web/
              run: sh lh.sh {staged_files}
    changes:
      - {edit script: web/lh.sh, expect: high}
