matches: [.lfsconfig]
does not match: [a/.lfsconfig]
cases:
  - name: the server counts, and what is fetched doesn't
    each alone:
      - {write: .lfsconfig, content: "[lfs]\n\turl = https://SECRET@a.example", expect: medium}
      - {write: .lfsconfig, content: "[lfs]\n\tfetchexclude = videos", expect: nothing}
