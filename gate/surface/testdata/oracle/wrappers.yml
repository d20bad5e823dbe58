- name: a function with shift
  a workflow runs: |
    retry() {
      local tries=$1
      shift
      until "$@"; do ((--tries)) || return 1; done
    }
    retry 3 python3 tools/gen.py
  ran: [tools/gen.py]
  idle: [docs/gen.py]

- name: a function from a sourced library
  a workflow runs: |
    source ci/lib.sh
    group "Build the docs" ./docs/build.sh --strict
  files:
    ci/lib.sh: |
      group() { echo "::group::$1"; "${@:2}"; echo "::endgroup::"; }
  ran: [docs/build.sh]
  idle: [website/build.sh]

- name: a function that adds the folder and the extension
  a workflow runs: ./ci/all.sh
  files:
    ci/all.sh: |
      #!/bin/bash
      step() { bash "ci/steps/$1.sh"; }
      step fetch
      step compile
  ran: [ci/steps/fetch.sh, ci/steps/compile.sh]
  idle: [examples/fetch.sh]

- name: the project's own wrapper script
  a workflow runs: ci/with-database --port 5433 -- ./scripts/seed.sh
  files:
    ci/with-database: |
      #!/bin/sh
      while [ "$1" != -- ]; do shift; done
      shift
      exec "$@"
  ran: [ci/with-database, scripts/seed.sh]
  idle: [scripts/drop.sh]

- name: a wrapper written in Python
  a workflow runs: python3 tools/timed.py node tools/bundle.js
  files:
    tools/timed.py: |
      import subprocess, sys
      sys.exit(subprocess.call(sys.argv[1:]))
  ran: [tools/bundle.js]
  idle: [examples/bundle.js]

- name: a wrapper that takes one string
  a workflow runs: |
    quietly() { eval "$1" >/dev/null; }
    quietly "ruby script/licenses.rb --check"
  ran: [script/licenses.rb]
  idle: [docs/licenses.rb]

- name: a wrapper in a variable
  a workflow runs: |
    SUDO=
    $SUDO ./ci/install-deps.sh
    ${WRAPPER:-} bash ci/configure.sh
  ran: [ci/install-deps.sh, ci/configure.sh]
  idle: [docs/configure.sh]

- name: stacked system wrappers
  a workflow runs: timeout --signal INT 10m nice -n 5 stdbuf -oL env -u CI ./bench/run.sh
  ran: [bench/run.sh]
  idle: [examples/run.sh]

- name: wrappers from util-linux
  a workflow runs: |
    flock --timeout 60 .lock scripts/update-index
    setsid --wait scripts/warm-cache.sh
    ionice -c 3 prlimit --nofile=512 perl scripts/prune.pl
  ran: [scripts/update-index, scripts/warm-cache.sh, scripts/prune.pl]
  idle: [scripts/unused.sh]

- name: git runs a command
  a workflow runs: |
    git commit --quiet --allow-empty --message next
    git rebase --exec ./ci/check-commit.sh HEAD~1
    git log -- ci/release.sh
  ran: [ci/check-commit.sh]
  idle: [ci/release.sh]

- name: uv with a requirements file
  a workflow runs: uv run --no-project --with-requirements tools/requirements.txt tools/gen.py
  files:
    tools/requirements.txt: ""
  ran: [tools/gen.py]
  idle: [docs/gen.py]

- name: Python's profiler and tracer
  a workflow runs: |
    python3 -m cProfile -o profile.out tools/index.py
    python3 -X dev -W error -m trace --listfuncs tools/audit.py >/dev/null
    python3 -m py_compile tools/legacy.py
  ran: [tools/index.py, tools/audit.py]
  idle: [tools/legacy.py]

- name: cmake as a wrapper
  a workflow runs: cmake -E env LEVEL=2 cmake -E time sh ci/package.sh
  ran: [ci/package.sh]
  idle: [examples/package.sh]

- name: direnv as a wrapper
  a workflow runs: direnv exec . ./scripts/deploy.sh staging
  ran: [scripts/deploy.sh]
  idle: [examples/deploy.sh]

- name: scripts that are only checked
  a workflow runs: |
    shellcheck scripts/install.sh
    bash -n scripts/upgrade.sh
    node --check scripts/banner.js
    ruby -c scripts/brew.rb
    ./scripts/test.sh
  ran: [scripts/test.sh]
  idle: [scripts/install.sh, scripts/upgrade.sh, scripts/banner.js, scripts/brew.rb]

- name: scripts that are only packed
  a workflow runs: |
    mkdir dist
    chmod +x scripts/install.sh
    tar -czf dist/shop.tgz scripts/install.sh
    cp scripts/uninstall.sh dist/
    install -m 755 scripts/completion.sh dist/completion
    sha256sum scripts/get.sh >dist/sums
    scripts/notes.sh
  ran: [scripts/notes.sh]
  idle: [scripts/install.sh, scripts/uninstall.sh, scripts/completion.sh, scripts/get.sh]

- name: scripts that only a message names
  a workflow runs: ./ci/check-format.sh
  files:
    ci/check-format.sh: |
      #!/bin/sh
      die() { echo "$*" >&2; exit 1; }
      usage() { printf 'See also %s\n' ci/check-all.sh; }
      ./ci/diff.sh || die "Run ./ci/fix-format.sh and commit the result"
      grep -q hi ci/template.sh || echo "hint: bash ci/regenerate.sh"
  ran: [ci/diff.sh]
  idle: [ci/check-all.sh, ci/fix-format.sh, ci/template.sh, ci/regenerate.sh]
