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
