matches: [.lfsconfig]
does not match: [a/.lfsconfig]
cases:
  - name: git and hooks
    changes:
      - {write: .lfsconfig, content: "[lfs]\n\turl = https://SECRET@a.example", expect: medium}
