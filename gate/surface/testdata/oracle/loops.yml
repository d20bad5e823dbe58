- name: a glob of a folder
  a workflow runs: for check in ci/checks/*.sh; do bash "$check"; done
  ran: [ci/checks/links.sh, ci/checks/spelling.sh]
  idle: [ci/links.sh, ci/checks/old/links.sh]

- name: every executable of a folder beside the script
  a workflow runs: script/bootstrap
  files:
    script/bootstrap: |
      #!/bin/sh
      for step in "$(dirname "$0")"/bootstrap.d/*; do
        [ -x "$step" ] && "$step"
      done
  ran: [script/bootstrap.d/10-packages, script/bootstrap.d/20-database]
  idle: [script/console]

- name: a loop that enters each folder
  a workflow runs: for dir in plugins/*/; do (cd "$dir" && ./build.sh); done
  ran: [plugins/csv/build.sh, plugins/pdf/build.sh]
  idle: [plugins/csv/demo.sh, examples/build.sh]

- name: run-parts
  a workflow runs: run-parts --exit-on-error ci/setup.d
  ran: [ci/setup.d/10-locale, ci/setup.d/20-keys]
  idle: [ci/teardown.d/10-locale]

- name: find with -exec
  a workflow runs: find generators -name '*.py' -exec python3 {} \;
  ran: [generators/icons.py, generators/api/client.py]
  idle: [docs/icons.py]

- name: find with -execdir
  a workflow runs: find modules -name prepare.sh -execdir sh {} \;
  ran: [modules/auth/prepare.sh]
  idle: [modules/auth/demo.sh]

- name: find into xargs
  a workflow runs: find ci/smoke -type f -name '*.sh' -print0 | sort -z | xargs -0 -n1 bash
  ran: [ci/smoke/login.sh]
  idle: [ci/manual/login.sh]

- name: find into a read loop
  a workflow runs: |
    while read -r hook; do
      source "$hook"
    done < <(find ci/hooks -name '*.sh' | sort)
  ran: [ci/hooks/proxy.sh]
  idle: [docs/proxy.sh]

- name: git ls-files into a read loop
  a workflow runs: git ls-files 'hack/verify-*.sh' | while read -r script; do "./$script"; done
  ran: [hack/verify-gofmt.sh]
  idle: [hack/update-gofmt.sh]

- name: a loop that only lints
  a workflow runs: |
    for script in contrib/*.sh; do shellcheck "$script"; done
    find extras -name '*.sh' -print0 | xargs -0 shellcheck
    ci/done.sh
  ran: [ci/done.sh]
  idle: [contrib/backup.sh, extras/restore.sh]

- name: brace expansion
  a workflow runs: for script in tools/gen-{docs,schema}.py; do python3 "$script"; done
  ran: [tools/gen-docs.py, tools/gen-schema.py]
  idle: [tools/gen-demo.py]

- name: a list in a text file
  a workflow runs: xargs -n1 sh <ci/steps.txt
  files:
    ci/steps.txt: |
      ci/fetch.sh
  ran: [ci/fetch.sh]
  idle: [examples/fetch.sh]

- name: Node loads a folder
  a workflow runs: node scripts/generate.js
  files:
    scripts/generate.js: |
      const fs = require("fs");
      const path = require("path");
      const folder = path.join(__dirname, "generators");
      for (const name of fs.readdirSync(folder)) require(path.join(folder, name));
  ran: [scripts/generators/icons.js]
  idle: [scripts/icons.js]

- name: Python runs a folder
  a workflow runs: python3 tools/check_all.py
  files:
    tools/check_all.py: |
      import subprocess, sys
      from pathlib import Path
      for check in sorted((Path(__file__).parent / "checks").glob("*.py")):
          subprocess.run([sys.executable, check], check=True)
  ran: [tools/checks/headers.py]
  idle: [tools/headers.py]
