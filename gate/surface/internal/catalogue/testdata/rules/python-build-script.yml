matches: [setup.py]
does not match: [test_setup.py]
cases:
  - name: a new version and a source module of that name are quiet
    before:
      setup.py: |
        setup(
          version="1.0.0",
        )
    changes:
      - {edit: setup.py, replace: 1.0.0, with: 1.1.0, expect: nothing}
      - {add: src/demo/setup.py, expect: nothing}
      - {add: plugins/a/setup.py, expect: high}

  - name: what it imports, but not what it reads
    before:
      setup.py: |
        import build_helpers
        open("README.md")
    changes:
      - {edit script: build_helpers.py, expect: high}
      - {edit script: README.md, expect: nothing}
