matches: [eslint.config.js, .eslintrc.json]
does not match: [.eslintignore]
cases:
  - name: other spellings of what loads code
    changes:
      - {write: .eslintrc.json, content: '{"overrides": [{"overrides": [{"parser": "./a.js"}]}]}', expect: high}

  - name: linters, test runners and notebooks
    changes:
      - {write: .eslintrc.json, content: '{"rules": {"semi": "off"}}', expect: nothing}
      - {write: .eslintrc, content: 'parser: ./x.js', expect: high}
      - {add: .eslintrc.cjs, expect: high}
