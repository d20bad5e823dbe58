matches: [.npmrc]
does not match: [npmrc.md]
cases:
  - name: package manager settings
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

  - name: hook managers and containers
    before:
      .npmrc: 'node-options=--require ./r.js'
    changes:
      - {edit script: r.js, expect: high}
