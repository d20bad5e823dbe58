matches: [tsconfig.build.json]
does not match: [config.json]
cases:
  - name: editors
    changes:
      - {write: tsconfig.json, content: '{"compilerOptions": {"plugins": [{"name": "x"}]}}', expect: high}

  - name: keys that name code
    before:
      tsconfig.json: '{"extends": "./base.json"}'
    changes:
      - {write: base.json, content: '{"compilerOptions": {"plugins": [{"name": "x"}]}}', expect: high}

  - name: a new project's ordinary files
    changes:
      - {write: tsconfig.json, content: '{"compilerOptions": {"paths": {"@/*": ["src/*"]}}, /* c */}', expect: nothing}
