cases:
  - name: a link in a chain that can't be read holds everything
    before:
      .envrc: '. ./a.sh'
      a.sh: {too large to read: version}
    changes:
      - {edit script: README.md, expect: critical}

  - name: links and submodules above sensitive paths
    changes:
      - {write: loop, content: {symlink to: loop}, expect: high}
