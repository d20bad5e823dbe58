matches: [.pdbrc]
does not match: [gdbinit.md]
cases:
  - name: linters, test runners and notebooks
    changes:
      - {add: .pdbrc, expect: high}

  - name: other languages' includes
    before:
      .gdbinit: 'source tools/gdb.py'
    changes:
      - {edit script: tools/gdb.py, expect: high}
