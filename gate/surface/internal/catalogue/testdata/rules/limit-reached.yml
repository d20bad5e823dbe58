cases:
  - name: a script in a chain that can't be read holds everything
    before:
      .envrc: '. ./a.sh'
      a.sh: {too large to read: version}
    changes:
      - {edit script: README.md, expect: critical}

  - name: a symbolic link that loops
    changes:
      - {write: loop, content: {symlink to: loop}, expect: high}
