matches: [.devcontainer/Dockerfile, .devcontainer/a/install.sh]
does not match: [.devcontainer/README.md]
cases:
  - name: a Dockerfile counts, and a README does not
    changes:
      - {write: .devcontainer/Dockerfile, content: 'FROM debian', expect: critical}
      - {add: .devcontainer/README.md, expect: nothing}

  - name: a service's command
    before:
      .devcontainer/compose.yml: |
        services:
          app:
            command: ./start.sh
    changes:
      - {edit script: start.sh, expect: critical}

  - name: comments are quiet, and a directive isn't
    before:
      .devcontainer/Dockerfile: "# one\nFROM a\n"
      .devcontainer/setup.sh: "# one\necho hi\n"
    each alone:
      - {edit: .devcontainer/Dockerfile, replace: one, with: two, expect: nothing}
      - {edit: .devcontainer/Dockerfile, replace: one, with: syntax=example.com/a, expect: critical}
      - {edit: .devcontainer/setup.sh, replace: one, with: two, expect: nothing}
