- name: cd in a subshell ends with it
  a workflow runs: |
    (cd web && sh build.sh)
    sh check.sh
  ran: [web/build.sh, check.sh]
  idle: [build.sh, web/check.sh]

- name: pushd and popd
  a workflow runs: |
    pushd native/linux >/dev/null
    ../fetch.sh
    popd >/dev/null
    ./pack.sh
  ran: [native/fetch.sh, pack.sh]
  idle: [fetch.sh, native/linux/pack.sh]

- name: a build folder that doesn't exist yet
  a workflow runs: mkdir -p out/release && cd "$_" && ../../tools/configure.sh
  ran: [tools/configure.sh]
  idle: [docs/configure.sh]

- name: env changes the folder
  a workflow runs: env -C website node render.js
  ran: [website/render.js]
  idle: [render.js]

- name: a callee inherits its caller's folder
  a workflow runs: cd services/api && ../../ci/build.sh
  files:
    ci/build.sh: |
      #!/bin/sh
      ./prebuild.sh
  ran: [services/api/prebuild.sh]
  idle: [services/web/prebuild.sh]

- name: a folder on PATH
  a workflow runs: |
    export PATH="$PWD/ci/bin:$PATH"
    upload-report
  ran: [ci/bin/upload-report]
  idle: [examples/upload-report]

- name: a git subcommand on PATH
  a workflow runs: PATH="tools/git:$PATH" git changelog
  ran: [tools/git/git-changelog]
  idle: [docs/git-changelog]

- name: PYTHONPATH and a module
  a workflow runs: PYTHONPATH=tools python3 -m release.notes
  files:
    tools/release/notes.py: |
      from . import github
  ran: [tools/release/__init__.py, tools/release/notes.py, tools/release/github.py]
  idle: [docs/release/notes.py]

- name: PYTHONPATH and sitecustomize
  a workflow runs: PYTHONPATH=ci/site python3 -c 'print("hi")'
  ran: [ci/site/sitecustomize.py]
  idle: [docs/snippet.py]

- name: NODE_PATH
  a workflow runs: NODE_PATH=build/modules node build/pack.js
  files:
    build/pack.js: require("manifest");
  ran: [build/modules/manifest.js]
  idle: [examples/manifest.js]

- name: NODE_OPTIONS
  a workflow runs: |
    export NODE_OPTIONS="--max-old-space-size=4096 --import ./tools/register.mjs"
    node -e 'console.log("hi")'
  ran: [tools/register.mjs]
  idle: [docs/register.mjs]
