matches: [.prettierrc, prettier.config.mjs]
does not match: [.prettierignore]
cases:
  - name: linters, test runners and notebooks
    changes:
      - {write: .prettierrc, content: '"./x.js"', expect: high}
      - {write: .prettierrc.yaml, content: 'semi: false', expect: nothing}

  - name: keys that name code
    before:
      .prettierrc: '{"plugins": ["./tools/p.js"]}'
    changes:
      - {edit script: tools/p.js, expect: high}
