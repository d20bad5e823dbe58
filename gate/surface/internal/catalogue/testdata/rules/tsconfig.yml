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

  - name: extending a file of the repository counts for what that brings
    before:
      a/tsconfig.json: '{"extends": "../tsconfig.base.json"}'
      tsconfig.base.json: '{"compilerOptions": {"strict": true}}'
      tsconfig.loose.json: '{"extends": "./tsconfig.base.json"}'
      tsconfig.loop.json: '{"extends": "./tsconfig.loop.json"}'
      tsconfig.broken.json: '{'
      tsconfig.remote.json: '{"extends": "@example/base"}'
      tsconfig.far.json: '{"extends": "./config/plugins.json"}'
      config/plugins.json: '{"compilerOptions": {"plugins": [{"name": "x"}]}}'
    each alone:
      - {edit: a/tsconfig.json, replace: base.json, with: loose.json, expect: nothing}
      - {edit: a/tsconfig.json, replace: base.json, with: loose, expect: nothing}
      - {edit: a/tsconfig.json, replace: base.json, with: loop.json, expect: nothing}
      - {write: a/tsconfig.json, content: '{}', expect: nothing}
      - {write: b/tsconfig.json, content: '{"extends": ["../tsconfig.base.json"]}', expect: nothing}
      - {write: b/tsconfig.json, content: '{"extends": ["../tsconfig.base.json", "../config/plugins.json"]}', expect: high}
      - edit: a/tsconfig.json
        replace: base.json
        with: far.json
        expect: high
        findings: ['extends changed, which brings in compilerOptions.plugins at 1']
      - {edit: a/tsconfig.json, replace: base.json, with: remote.json, expect: high}
      - {edit: a/tsconfig.json, replace: base.json, with: broken.json, expect: high}
      - {edit: a/tsconfig.json, replace: base.json, with: missing.json, expect: high}
      - {edit: a/tsconfig.json, replace: ../, with: ../../, expect: high}
      - {edit: a/tsconfig.json, replace: ../, with: '', expect: high}

  - name: a plugin that the project, or the projects beside a new one, already had
    before:
      packages/a/tsconfig.json: '{"extends": "../../tsconfig.base.json"}'
      tsconfig.base.json: '{"compilerOptions": {"plugins": [{"name": "x"}]}}'
      tsconfig.web.json: '{"extends": "./tsconfig.base.json"}'
    each alone:
      - {edit: packages/a/tsconfig.json, replace: base, with: web, expect: nothing}
      - {write: packages/a/tsconfig.test.json, content: '{"extends": "./tsconfig.json"}', expect: nothing}
      - {write: packages/b/tsconfig.json, content: '{"extends": "../../tsconfig.web.json"}', expect: nothing}

  - name: a package of the workspace
    before:
      packages/typescript-config/package.json: '{"name": "@repo/typescript-config"}'
      packages/typescript-config/base.json: '{}'
      packages/typescript-config/next.json: '{"compilerOptions": {"plugins": [{"name": "next"}]}}'
    each alone:
      - {write: web/tsconfig.json, content: '{"extends": "@repo/typescript-config/base.json"}', expect: nothing}
      - {write: web/tsconfig.json, content: '{"extends": "@repo/typescript-config/next.json"}', expect: high}
      - {write: web/tsconfig.json, content: '{"extends": "@other/typescript-config/base.json"}', expect: high}
      - {write: packages/typescript-config/base.json, content: '{"ts-node": {"require": ["x"]}}', expect: high}
  - name: what is compiled is not run
    before:
      tsconfig.json: '{"include": ["scripts/build.ts"]}'
    each alone:
      - {edit script: scripts/build.ts, expect: nothing}
