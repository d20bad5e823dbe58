- name: exec in a filtered package
  a workflow runs: pnpm --filter @shop/docs exec node render.js
  files:
    package.json: "{}"
    pnpm-workspace.yaml: "packages: [apps/*]"
    apps/docs/package.json: '{"name": "@shop/docs"}'
    apps/web/package.json: '{"name": "@shop/web"}'
  ran: [apps/docs/render.js]
  idle: [apps/web/render.js, render.js]

- name: a script of packages filtered by folder
  a workflow runs: pnpm -F "./packages/*" codegen
  files:
    package.json: "{}"
    pnpm-workspace.yaml: "packages: [packages/*]"
    packages/api/package.json: '{"name": "api", "scripts": {"codegen": "node ../../tools/codegen.js"}}'
  ran: [tools/codegen.js]
  idle: [packages/api/tools/codegen.js]

- name: exec in every package
  a workflow runs: pnpm -r exec sh prepack.sh
  files:
    package.json: "{}"
    pnpm-workspace.yaml: "packages: [packages/*]"
    packages/api/package.json: '{"name": "api"}'
  ran: [packages/api/prepack.sh]
  idle: [examples/prepack.sh]

- name: a package calls the root's script
  a workflow runs: pnpm --dir packages/api run pack:all
  files:
    package.json: '{"scripts": {"licenses:copy": "node licenses.js"}}'
    pnpm-workspace.yaml: "packages: [packages/*]"
    packages/api/package.json: '{"name": "api", "scripts": {"pack:all": "pnpm -w run licenses:copy"}}'
  ran: [licenses.js]
  idle: [packages/api/licenses.js]

- name: a workspace's bin on install
  a person runs: pnpm install
  files:
    package.json: '{"devDependencies": {"@shop/cli": "workspace:*"}, "scripts": {"postinstall": "shop-dev sync"}}'
    pnpm-workspace.yaml: "packages: [tooling/*]"
    tooling/cli/package.json: '{"name": "@shop/cli", "version": "1.0.0", "bin": {"shop-dev": "run.mjs"}}'
    tooling/cli/run.mjs: |
      #!/usr/bin/env node
  ran: [tooling/cli/run.mjs]
  idle: [tooling/cli/demo.mjs]

- name: the pnpmfile's helper
  a person runs: pnpm install
  files:
    package.json: "{}"
    .pnpmfile.cjs: |
      module.exports = { hooks: require("./support/overrides.cjs") };
  ran: [support/overrides.cjs]
  idle: [docs/overrides.cjs]
