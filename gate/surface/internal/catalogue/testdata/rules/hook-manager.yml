matches: [.lintstagedrc.json, commitlint.config.js]
does not match: [lint-staged.md]
cases:
  - name: git and hooks
    changes:
      - {write: .lintstagedrc, content: '{"*.js": "echo hi"}', expect: high}

  - name: hook managers and containers
    before:
      .lintstagedrc.json: '{"*.js": ["eslint --fix", "node tools/e.js"]}'
    changes:
      - {edit script: tools/e.js, expect: high}
