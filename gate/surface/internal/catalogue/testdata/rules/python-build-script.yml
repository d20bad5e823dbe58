matches: [setup.py]
does not match: [test_setup.py]
cases:
  - name: Python
    before:
      setup.py: "setup(\n  version=\"1.0.0\",\n)"
    changes:
      - {write: setup.py, content: "setup(\n  version=\"1.1.0\",\n)", expect: nothing}
      - {add: src/demo/setup.py, expect: nothing}
      - {add: plugins/a/setup.py, expect: high}

  - name: hook managers and containers
    before:
      setup.py: "import build_helpers\nopen(\"README.md\")"
    changes:
      - {edit script: build_helpers.py, expect: high}
      - {edit script: README.md, expect: nothing}
