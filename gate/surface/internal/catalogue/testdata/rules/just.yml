matches: [Justfile]
does not match: [justfile.md]
cases:
  - name: a new justfile
    changes:
      - {add: justfile, expect: high}

  - name: a hook runs one recipe and those that it needs
    before:
      .husky/post-checkout: just lint
      justfile: |
        dir := "tools"
        lint: pre
          {{dir}}/lint.sh
        pre:
          ./pre.sh
        other:
          ./other.sh
    changes:
      - {edit script: tools/lint.sh, expect: critical from git-checkout-hooks}
      - {edit script: pre.sh, expect: critical from git-checkout-hooks}
      - {edit script: other.sh, expect: high}
