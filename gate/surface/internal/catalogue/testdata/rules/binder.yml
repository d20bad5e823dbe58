matches: [binder/postBuild]
does not match: [start]
cases:
  - name: the build script, and what it runs
    before:
      binder/postBuild: './setup.sh'
    changes:
      - {edit script: binder/postBuild, expect: high}
      - {edit script: setup.sh, expect: high}
      - {edit script: other.sh, expect: nothing}
