matches: [.prettierrc, prettier.config.mjs]
does not match: [.prettierignore]
cases:
  - name: a shared configuration counts, and a style doesn't
    changes:
      - {write: .prettierrc, content: '"./x.js"', expect: high}
      - {write: .prettierrc.yaml, content: 'semi: false', expect: nothing}

  - name: a plugin of the project
    before:
      .prettierrc: '{"plugins": ["./tools/p.js"]}'
    changes:
      - {edit script: tools/p.js, expect: high}

  - name: a shared configuration in the project
    before:
      .prettierrc: '"./tools/format.js"'
    changes:
      - {edit script: tools/format.js, expect: high on lint}
