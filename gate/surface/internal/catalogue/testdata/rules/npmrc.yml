matches: [.npmrc]
does not match: [npmrc.md]
cases:
  - name: a registry, Node options and a lost safeguard count
    before:
      c/.npmrc: 'ignore-scripts=true'
    changes:
      - write: .npmrc
        content: |-
          engine-strict=true
          legacy-peer-deps=true
          ; registry=x
        expect: nothing
      - {write: a/.npmrc, content: '@s:registry=https://SECRET@a.example', expect: high, findings: ['@s:registry added at 1']}
      - {write: b/.npmrc, content: "save-exact=true\r  \"node-options\" = --require x", expect: high}
      - {delete: c/.npmrc, expect: high}

  - name: a module that Node options load
    before:
      .npmrc: 'node-options=--require ./r.js'
    changes:
      - {edit script: r.js, expect: high}

  - name: the shell that runs scripts
    before:
      .npmrc: script-shell=./tools/shell.sh
    changes:
      - {edit script: tools/shell.sh, expect: high on install}
