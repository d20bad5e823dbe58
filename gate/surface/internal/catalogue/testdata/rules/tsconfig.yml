matches: [tsconfig.build.json]
does not match: [config.json]
cases:
  - name: a plugin for the language server
    changes:
      - {write: tsconfig.json, content: '{"compilerOptions": {"plugins": [{"name": "x"}]}}', expect: high}

  - name: a plugin in the file that it extends
    before:
      tsconfig.json: '{"extends": "./base.json"}'
    changes:
      - {write: base.json, content: '{"compilerOptions": {"plugins": [{"name": "x"}]}}', expect: high}

  - name: a new project's ordinary files
    changes:
      - {write: tsconfig.json, content: '{"compilerOptions": {"paths": {"@/*": ["src/*"]}}, /* c */}', expect: nothing}

  - name: a module that ts-node requires
    before:
      tsconfig.json: '{"ts-node": {"require": ["./tools/register.js"]}, "files": ["./tools/a.ts"]}'
    changes:
      - {edit script: tools/register.js, expect: high}
      - {edit script: tools/a.ts, expect: nothing}
