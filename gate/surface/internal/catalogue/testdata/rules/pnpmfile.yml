matches: [.pnpmfile.cjs]
does not match: [pnpmfile.md]
cases:
  - name: the hooks and what they require
    before:
      .pnpmfile.cjs: module.exports = require('./tools/hooks.cjs')
    each alone:
      - {edit script: .pnpmfile.cjs, expect: high on install}
      - {edit script: tools/hooks.cjs, expect: high on install}
