- name: a hook is copied into place
  a person runs: make setup && git commit --allow-empty --message next
  files:
    Makefile: |
      setup:
      	cp scripts/check-staged.sh .git/hooks/pre-commit
  ran: [scripts/check-staged.sh]
  idle: [docs/check-staged.sh]

- name: a hook is linked into place
  a person runs: make setup && git commit --allow-empty --message next
  files:
    Makefile: |
      setup:
      	ln -sf ../../support/check-message.py "$$(git rev-parse --git-path hooks)/commit-msg"
    support/check-message.py: |
      #!/usr/bin/env python3
  ran: [support/check-message.py]
  idle: [docs/check-message.py]

- name: a folder of hooks is set on install
  a person runs: npm install && git commit --allow-empty --message next
  files:
    package.json: '{"scripts": {"prepare": "git config core.hooksPath dev/git"}}'
    dev/git/pre-commit: |
      #!/bin/sh
      exec "$(dirname "$0")/../format.sh"
  ran: [dev/git/pre-commit, dev/format.sh]
  idle: [format.sh]

- name: a hook runs the folder that is named after it
  a person runs: git config core.hooksPath .githooks && git commit --allow-empty --message next
  files:
    .githooks/pre-commit: |
      #!/bin/sh
      for hook in "dev/$(basename "$0").d"/*; do "$hook" || exit; done
  ran: [dev/pre-commit.d/secrets]
  idle: [dev/secrets]

- name: a filter
  a person runs: make setup && echo hi >notes.ipynb && git add notes.ipynb
  files:
    .gitattributes: |
      *.ipynb filter=strip
    Makefile: |
      setup:
      	git config filter.strip.clean 'python3 tools/strip_output.py'
  ran: [tools/strip_output.py]
  idle: [docs/strip_output.py]

- name: husky and lint-staged
  a person runs: husky && echo hi >notes.md && git add notes.md && git commit --message next
  files:
    .husky/pre-commit: |
      lint-staged
    package.json: '{"lint-staged": {"*.md": "node scripts/toc.js"}}'
  ran: [scripts/toc.js]
  idle: [docs/toc.js]

- name: lefthook with a root
  a person runs: lefthook run pre-commit --all-files
  files:
    lefthook.yml: |
      pre-commit:
        commands:
          format:
            root: web/
            run: ./format.sh {staged_files}
            fail_text: Run scripts/fix.sh
        scripts:
          secrets.sh: {runner: bash}
  ran: [web/format.sh, .lefthook/pre-commit/secrets.sh]
  idle: [format.sh, scripts/fix.sh]

- name: pre-commit's local hooks
  a person runs: pre-commit run --all-files
  files:
    .pre-commit-config.yaml: |
      repos:
        - repo: local
          hooks:
            - {id: headers, name: headers, language: script, entry: tools/headers.sh, exclude: contrib/vendor.sh}
            - {id: schema, name: schema, language: system, entry: python3, args: [tools/schema.py], pass_filenames: false}
            - {id: lint, name: lint, language: system, entry: shellcheck, files: contrib/backup.sh}
  ran: [tools/headers.sh, tools/schema.py]
  idle: [contrib/vendor.sh, contrib/backup.sh]
