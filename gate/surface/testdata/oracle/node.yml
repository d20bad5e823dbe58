- name: a child process in another folder
  a workflow runs: node scripts/build.js
  files:
    scripts/build.js: |
      const { execFileSync } = require("node:child_process");
      const path = require("node:path");
      const root = path.resolve(__dirname, "..");
      execFileSync("sh", ["compile.sh"], { cwd: path.join(root, "native") });
      console.log("Next, run scripts/publish.sh");
  ran: [native/compile.sh]
  idle: [compile.sh, scripts/publish.sh]

- name: fork and a worker
  a workflow runs: node scripts/build.mjs
  files:
    scripts/build.mjs: |
      import { fork } from "node:child_process";
      import { Worker } from "node:worker_threads";
      import { fileURLToPath } from "node:url";
      fork(fileURLToPath(new URL("./types.mjs", import.meta.url)));
      new Worker(new URL("./minify.mjs", import.meta.url));
  ran: [scripts/types.mjs, scripts/minify.mjs]
  idle: [types.mjs]

- name: a helper around execSync
  a workflow runs: node scripts/release.js
  files:
    scripts/release.js: |
      const { run } = require("./shell");
      run(`${process.execPath} scripts/changelog.js --write`);
      require("fs").copyFileSync("scripts/banner.js", "banner.js");
    scripts/shell.js: |
      exports.run = (command) => require("child_process").execSync(command);
  ran: [scripts/shell.js, scripts/changelog.js]
  idle: [scripts/banner.js]

- name: an import with a template
  a workflow runs: node tools/run.mjs icons
  files:
    tools/run.mjs: await import(`./tasks/${process.argv[2]}.mjs`);
  ran: [tools/tasks/icons.mjs]
  idle: [docs/icons.mjs]

- name: TypeScript, and node --run
  a workflow runs: node --run schema
  files:
    package.json: '{"type": "module", "scripts": {"schema": "node tools/schema.ts"}}'
    tools/schema.ts: import "./emit.ts";
  ran: [tools/schema.ts, tools/emit.ts]
  idle: [docs/emit.ts]
