- name: a script's chain, with pre and post
  a person runs: npm install
  files:
    package.json: |
      {"description": "See scripts/demo.js", "files": ["scripts/shipped.js"], "scripts": {
        "prepare": "npm run -s assets",
        "preassets": "node scripts/clean",
        "assets": "node scripts/assets",
        "postassets": "echo Now run scripts/serve.js"}}
  ran: [scripts/clean.js, scripts/assets/index.js]
  idle: [scripts/demo.js, scripts/shipped.js, scripts/serve.js]

- name: a config value in a script
  a person runs: npm install
  files:
    package.json: '{"config": {"tools": "support"}, "scripts": {"postinstall": "sh $npm_package_config_tools/patch.sh"}}'
  ran: [support/patch.sh]
  idle: [patch.sh]

- name: arguments after two dashes
  a workflow runs: npm run strict -- tools/release.mjs
  files:
    package.json: '{"scripts": {"strict": "node --unhandled-rejections=strict"}}'
  ran: [tools/release.mjs]
  idle: [docs/release.mjs]

- name: a prefix
  a workflow runs: npm --prefix website run render
  files:
    website/package.json: '{"scripts": {"render": "node render.js"}}'
  ran: [website/render.js]
  idle: [render.js]

- name: a workspace by name
  a workflow runs: npm run generate --workspace @shop/api
  files:
    package.json: '{"workspaces": ["packages/*"]}'
    packages/api/package.json: '{"name": "@shop/api", "scripts": {"generate": "node generate.js"}}'
    packages/web/package.json: '{"name": "@shop/web"}'
  ran: [packages/api/generate.js]
  idle: [packages/web/generate.js, generate.js]

- name: a workspace's bin
  a person runs: npm install
  files:
    package.json: '{"workspaces": ["tooling/*"], "scripts": {"prepare": "shop-codegen --all"}}'
    tooling/codegen/package.json: '{"name": "@shop/codegen", "bin": {"shop-codegen": "cli.js"}}'
    tooling/codegen/cli.js: |
      #!/usr/bin/env node
      require("./emit");
  ran: [tooling/codegen/cli.js, tooling/codegen/emit.js]
  idle: [tooling/codegen/demo.js]

- name: npx of a workspace's bin
  a workflow runs: npm install && npx release-notes
  files:
    package.json: '{"workspaces": ["internal/notes"]}'
    internal/notes/package.json: '{"name": "release-notes", "bin": "./main.js"}'
    internal/notes/main.js: |
      #!/usr/bin/env node
  ran: [internal/notes/main.js]
  idle: [main.js]

- name: a script imports a workspace by its exports
  a person runs: npm install
  files:
    package.json: '{"workspaces": ["tooling/*"], "scripts": {"prepare": "node scripts/prepare.mjs"}}'
    scripts/prepare.mjs: import "@shop/build/icons";
    tooling/build/package.json: '{"name": "@shop/build", "exports": {"./icons": {"import": "./steps/icons.mjs"}}}'
  ran: [tooling/build/steps/icons.mjs]
  idle: [tooling/build/icons.mjs]

- name: a dependency from a folder
  a person runs: npm install
  files:
    package.json: '{"devDependencies": {"patcher": "file:support/patcher"}, "scripts": {"postinstall": "node -e \"require(''patcher'')\""}}'
    support/patcher/package.json: '{"name": "patcher", "version": "1.0.0", "main": "apply.js"}'
  ran: [support/patcher/apply.js]
  idle: [support/patcher/demo.js]

- name: a subpath import
  a person runs: npm install
  files:
    package.json: '{"type": "module", "imports": {"#build/*": "./support/build/*.js"}, "scripts": {"prepare": "node scripts/prepare.js"}}'
    scripts/prepare.js: import "#build/banner";
  ran: [support/build/banner.js]
  idle: [scripts/banner.js]

- name: the shell for scripts
  a person runs: npm install
  files:
    .npmrc: script-shell=./support/shell.sh
    package.json: '{"scripts": {"prepare": "echo hi"}}'
  ran: [support/shell.sh]
  idle: [docs/shell.sh]
