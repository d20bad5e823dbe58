matches: [.venv/bin/python, node_modules/.bin/tsc]
does not match: [src/venv/create.py]
cases:
  - name: committed interpreters and programs
    changes:
      - {add: .venv/bin/python, expect: critical}
      - {add: node_modules/.bin/tsc, expect: critical}
