matches: [.venv/bin/python, node_modules/.bin/tsc]
does not match: [src/venv/create.py]
cases:
  - name: workspaces and shells
    changes:
      - {add: .venv/bin/python, expect: critical}
      - {add: node_modules/.bin/tsc, expect: critical}
