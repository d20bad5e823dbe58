matches: [Justfile]
does not match: [justfile.md]
cases:
  - name: build tools
    changes:
      - {add: justfile, expect: high}

  - name: make, just and Task
    before:
      justfile: |-
        dir := "tools"
        lint: pre
          {{dir}}/lint.sh
        pre:
          ./pre.sh
        other:
          ./other.sh
    changes:
      - {edit script: other.sh, expect: high}
