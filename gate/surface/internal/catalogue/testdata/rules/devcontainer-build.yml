matches: [.devcontainer/Dockerfile, .devcontainer/a/install.sh]
does not match: [.devcontainer/README.md]
cases:
  - name: workspaces and shells
    changes:
      - {write: .devcontainer/Dockerfile, content: 'FROM debian', expect: critical}
      - {add: .devcontainer/README.md, expect: nothing}
