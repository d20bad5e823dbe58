matches: [.pdbrc]
does not match: [gdbinit.md]
cases:
  - name: a debugger's start-up file
    changes:
      - {add: .pdbrc, expect: high}

  - name: a script that GDB sources
    before:
      .gdbinit: 'source tools/gdb.py'
    changes:
      - {edit script: tools/gdb.py, expect: high}
