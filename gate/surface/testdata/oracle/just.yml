- name: variables joined with a slash
  a person runs: just build
  files:
    justfile: |
      tools := justfile_directory() / "support"
      stamp := tools / "stamp.sh"
      # Unlike support/release.sh, this changes nothing.
      build:
          {{ stamp }} --dry-run
          python3 {{tools}}/bundle.py
  ran: [support/stamp.sh, support/bundle.py]
  idle: [stamp.sh, support/release.sh]

- name: backticks in an assignment
  a person runs: just
  files:
    justfile: |
      version := `scripts/version.sh`
      commit := shell("sh scripts/commit.sh")
      show:
          @echo "{{version}} {{commit}}: publish it with scripts/publish.sh"
  ran: [scripts/version.sh, scripts/commit.sh]
  idle: [scripts/publish.sh]

- name: a dependency's argument
  a person runs: just ci
  files:
    justfile: |
      ci: (check "links")
      check name:
          ./checks/{{name}}.sh
  ran: [checks/links.sh]
  idle: [examples/links.sh]

- name: a working directory for the file
  a person runs: just
  files:
    justfile: |
      set working-directory := "backend"
      migrate:
          ./migrate.sh
  ran: [backend/migrate.sh]
  idle: [migrate.sh]

- name: a working directory for a recipe
  a person runs: just docs stamp
  files:
    justfile: |
      [working-directory: "docs"]
      docs:
          sh render.sh
      stamp:
          sh stamp.sh
  ran: [docs/render.sh, stamp.sh]
  idle: [render.sh, docs/stamp.sh]

- name: a module runs in its own folder
  a person runs: just web build
  files:
    justfile: |
      mod web
    web/mod.just: |
      build:
          node bundle.js
  ran: [web/bundle.js]
  idle: [bundle.js]

- name: a recipe in Python
  a person runs: just
  files:
    justfile: |
      notes:
          #!/usr/bin/env python3
          import subprocess
          subprocess.run(["sh", "scripts/notes.sh"], check=True)
  ran: [scripts/notes.sh]
  idle: [docs/notes.sh]

- name: a default from the environment
  a person runs: just
  files:
    justfile: |
      python := env("PYTHON", "python3")
      export PYTHONPATH := "support"
      schema:
          {{python}} -m schemagen
  ran: [support/schemagen.py]
  idle: [docs/schemagen.py]
