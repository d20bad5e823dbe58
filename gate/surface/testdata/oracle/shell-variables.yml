- name: an assignment for one command doesn't last
  a workflow runs: X=a.sh; X=b.sh true; sh $X
  ran: [a.sh]
  idle: [docs/a.sh]

- name: a path built with +=
  a workflow runs: |
    X=scripts
    X+=/release
    X+=.sh
    bash "$X"
  ran: [scripts/release.sh]
  idle: [release.sh]

- name: a command built in an array
  a workflow runs: |
    cmd=(python3 -u)
    cmd+=(tools/changelog.py --since v1)
    "${cmd[@]}"
  ran: [tools/changelog.py]
  idle: [docs/changelog.py]

- name: a default value
  a workflow runs: ./ci/build.sh
  files:
    ci/build.sh: |
      #!/bin/sh
      : "${PREPARE:=ci/prepare.sh}"
      "$PREPARE"
      "${PYTHON:-python3}" "${REPORT:-ci/report.py}"
  ran: [ci/prepare.sh, ci/report.py]
  idle: [examples/prepare.sh]

- name: a folder from a sourced file
  a workflow runs: bash ci/publish.sh
  files:
    ci/publish.sh: |
      . ci/paths.sh
      "$PACKAGING/sign.sh" dist
    ci/paths.sh: |
      PACKAGING=packaging/linux
  ran: [ci/paths.sh, packaging/linux/sign.sh]
  idle: [packaging/macos/sign.sh]

- name: a whole command from a sourced settings file
  a workflow runs: |
    set -a; source ci/settings.env; set +a
    $GENERATE --all
  files:
    ci/settings.env: |
      GENERATE="node codegen/index.js"
  ran: [ci/settings.env, codegen/index.js]
  idle: [website/index.js]

- name: an exported variable reaches a child script
  a workflow runs: |
    export PLATFORM_DIR=platforms/linux
    ./ci/setup.sh
  files:
    ci/setup.sh: |
      #!/bin/sh
      . "$PLATFORM_DIR/deps.sh"
  ran: [platforms/linux/deps.sh]
  idle: [platforms/linux/notes.sh]

- name: the script's own folder from BASH_SOURCE
  a workflow runs: hack/verify.sh
  files:
    hack/verify.sh: |
      #!/usr/bin/env bash
      readonly ROOT="$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)"
      source "${ROOT}/hack/lib/init.sh"
    hack/lib/init.sh: |
      source "${BASH_SOURCE%/*}/logging.sh"
  ran: [hack/lib/init.sh, hack/lib/logging.sh]
  idle: [hack/logging.sh]

- name: the root from git
  a workflow runs: cd docs && sh build.sh
  files:
    docs/build.sh: |
      top=$(git rev-parse --show-toplevel)
      perl "$top/util/mkman.pl"
  ran: [util/mkman.pl]
  idle: [contrib/mkman.pl]

- name: a suffix is replaced
  a workflow runs: ./tools/lint.sh
  files:
    tools/lint.sh: |
      #!/bin/sh
      exec python3 "${0%.sh}.py" "$@"
  ran: [tools/lint.py]
  idle: [tools/other.py]

- name: a name from uname
  a workflow runs: |
    os=$(uname -s | tr A-Z a-z)
    sh "ci/install-$os.sh"
  ran: [ci/install-linux.sh]
  idle: [ci/release.sh]

- name: an associative array
  a workflow runs: |
    declare -A checks=([docs]=ci/check-docs.sh [api]=ci/check-api.sh)
    for name in "${!checks[@]}"; do "${checks[$name]}"; done
  ran: [ci/check-docs.sh, ci/check-api.sh]
  idle: [ci/check-old.sh]

- name: a script calls itself
  a workflow runs: scripts/check.sh all
  files:
    scripts/check.sh: |
      #!/bin/sh
      case $1 in
        all) "$0" links ;;
        links) python3 scripts/links.py ;;
      esac
  ran: [scripts/links.py]
  idle: [scripts/demo.sh, scripts/bench]

- name: a script starts itself again under bash
  a workflow runs: sh tools/bootstrap.sh
  files:
    tools/bootstrap.sh: |
      [ -n "$BASH_VERSION" ] || exec bash "$0" "$@"
      self=$(readlink -f "$0")
      [ -n "$LOCKED" ] || LOCKED=1 exec flock .lock bash "$self"
      "$(dirname "$self")/fetch.sh"
  ran: [tools/fetch.sh]
  idle: [tools/playground.sh]

- name: a script dispatches to a subcommand's file
  a workflow runs: ./dev lint
  files:
    dev: |
      #!/bin/sh
      command=$1
      shift
      exec "$(dirname "$0")/libexec/dev-$command" "$@"
  ran: [libexec/dev-lint]
  idle: [contrib/dev-lint]
