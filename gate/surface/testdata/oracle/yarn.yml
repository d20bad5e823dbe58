- name: node in a named workspace
  a workflow runs: yarn install && yarn workspace @shop/docs node render.js
  files:
    package.json: '{"workspaces": ["apps/*"]}'
    apps/docs/package.json: '{"name": "@shop/docs"}'
  ran: [apps/docs/render.js]
  idle: [render.js]

- name: a script of every workspace
  a workflow runs: yarn install && yarn workspaces foreach --all run codegen
  files:
    package.json: '{"workspaces": ["packages/*"]}'
    packages/api/package.json: '{"name": "api", "scripts": {"codegen": "node $PROJECT_CWD/tools/codegen.js"}}'
  ran: [tools/codegen.js]
  idle: [examples/codegen.js]

- name: a plugin
  a person runs: yarn install
  files:
    package.json: "{}"
    .yarnrc.yml: "plugins: [./support/licenses.cjs]"
    support/licenses.cjs: |
      module.exports = { name: "licenses", factory: () => ({}) };
  ran: [support/licenses.cjs]
  idle: [docs/licenses.cjs]

- name: a script with a colon runs from any workspace
  a workflow runs: yarn install && cd packages/api && yarn g:stamp
  files:
    package.json: '{"workspaces": ["packages/*"], "scripts": {"g:stamp": "node stamp.js"}}'
    packages/api/package.json: '{"name": "api"}'
  ran: [stamp.js]
  idle: [packages/api/stamp.js]

- name: Yarn 1 with another folder
  a person runs: yarn-classic install --offline
  files:
    package.json: '{"scripts": {"postinstall": "yarn --cwd website fetch-fonts"}}'
    website/package.json: '{"scripts": {"fetch-fonts": "node fonts.js"}}'
  ran: [website/fonts.js]
  idle: [fonts.js]

- name: Yarn 1 hands over to another program
  a person runs: yarn-classic install --offline
  files:
    package.json: "{}"
    .yarnrc: yarn-path "support/yarn.js"
  ran: [support/yarn.js]
  idle: [docs/yarn.js]
