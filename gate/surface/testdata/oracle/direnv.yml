- name: a folder exported on PATH
  a person runs: direnv allow && direnv exec . serve-docs
  files:
    .envrc: |
      export PATH="$PWD/bin:$PATH"
  ran: [bin/serve-docs]
  idle: [examples/serve-docs]

- name: PATH_add
  a person runs: direnv allow && direnv exec . lint
  files:
    .envrc: |
      PATH_add dev/commands
  ran: [dev/commands/lint]
  idle: [dev/lint]

- name: source_env, and a watched file
  a person runs: direnv allow && direnv exec . true
  files:
    .envrc: |
      source_env dev/env.sh
      source_env_if_exists dev/local.sh
      watch_file dev/versions.sh
      log_status "New here? Run dev/setup.sh"
    dev/env.sh: |
      . ./aliases.sh
  ran: [dev/env.sh, dev/local.sh, dev/aliases.sh]
  idle: [dev/versions.sh, dev/setup.sh]

- name: a script's output is evaluated
  a person runs: direnv allow && direnv exec . true
  files:
    .envrc: |
      eval "$(python3 "$(expand_path dev)/exports.py")"
      for file in .envrc.d/*.sh; do source "$file"; done
  ran: [dev/exports.py, .envrc.d/aws.sh]
  idle: [docs/exports.py]
