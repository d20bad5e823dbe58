matches: [jest.config.js, .mocharc.yml]
does not match: [jest.md]
cases:
  - name: other spellings of what loads code
    changes:
      - {write: .mocharc.yml, content: 'r: ./a.js', expect: high}
      - {write: jest.config.json, content: '{"filter": "./a.js"}', expect: high}

  - name: linters, test runners and notebooks
    changes:
      - {write: .mocharc.yml, content: 'require: x.js', expect: high}
      - {write: .mocharc.json, content: '{"timeout": 5}', expect: nothing}

  - name: keys that name code
    before:
      jest.config.json: '{"globalSetup": "<rootDir>/test/setup.js", "testMatch": ["test/a.js"]}'
      web/jest.config.js: 'module.exports = { setupFiles: [''./test/env.js''], testMatch: [''./test/a.js''] }'
    changes:
      - {edit script: test/setup.js, expect: high}
      - {edit script: test/a.js, expect: nothing}
      - {edit script: web/test/env.js, expect: high}
      - {edit script: web/test/a.js, expect: nothing}

  - name: hook managers and containers
    before:
      .mocharc.yml: "require: [./t.js]\nspec: [test/u.js]"
    changes:
      - {edit script: t.js, expect: high}
      - {edit script: test/u.js, expect: nothing}
