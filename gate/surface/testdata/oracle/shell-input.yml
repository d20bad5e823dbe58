- name: process substitution
  a workflow runs: bash <(cat a.sh)
  ran: [a.sh]
  idle: [docs/a.sh]

- name: a pipe into a subshell
  a workflow runs: cat a.sh | (sh)
  ran: [a.sh]
  idle: [docs/a.sh]

- name: a pipe through sed
  a workflow runs: sed 's/@VERSION@/1.0/' packaging/install.sh | bash -s -- --yes
  ran: [packaging/install.sh]
  idle: [install.sh]

- name: eval of a file's text
  a workflow runs: |
    eval "$(cat ci/exports.sh)"
    bash -c "$(<ci/smoke.sh)"
    echo "size: $(wc -c <ci/installer.sh)"
  ran: [ci/exports.sh, ci/smoke.sh]
  idle: [ci/installer.sh]

- name: source of a filtered file
  a workflow runs: source <(grep -v '^#' ci/versions.sh)
  ran: [ci/versions.sh]
  idle: [versions.sh]

- name: a here-document for a shell, and one for the reader
  a workflow runs: |
    bash <<'END'
    ./scripts/migrate.sh
    END
    cat <<'END'
    To undo this, run ./scripts/rollback.sh
    END
  ran: [scripts/migrate.sh]
  idle: [scripts/rollback.sh]

- name: standard input for Python and Node
  a workflow runs: |
    python3 - <tools/stats.py
    cat tools/badge.js | node
  ran: [tools/stats.py, tools/badge.js]
  idle: [docs/stats.py]

- name: a trap
  a workflow runs: |
    trap './ci/collect-logs.sh || true' EXIT
    # ./ci/upload-logs.sh is too slow
    echo hi
  ran: [ci/collect-logs.sh]
  idle: [ci/upload-logs.sh]

- name: BASH_ENV
  a workflow runs: BASH_ENV=ci/profile.sh bash -c 'echo hi'
  ran: [ci/profile.sh]
  idle: [examples/profile.sh]

- name: an awk program
  a workflow runs: echo hi | awk -v width=80 -f tools/wrap.awk
  ran: [tools/wrap.awk]
  idle: [docs/wrap.awk]
