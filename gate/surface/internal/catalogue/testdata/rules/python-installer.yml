matches: [uv.toml, Pipfile]
does not match: [uv.md]
cases:
  - name: a source or a template in place of a version
    before:
      Pipfile: "[packages]\na = \"*\""
    changes:
      - {write: Pipfile, content: "[packages]\na = {hg = \"https://a.example/a\"}", expect: high}

  - name: constraints and overrides that name an address
    changes:
      - {write: uv.toml, content: 'build-constraint-dependencies = ["a @ https://a.example/a.zip"]', expect: high}

  - name: Python
    changes:
      - {write: Pipfile, content: "[[source]]\nurl = \"https://a.example\"", expect: high}

  - name: hook managers and containers
    before:
      hatch.toml: "[build.hooks.custom]\npath = \"tools/v.py\""
    changes:
      - {edit script: tools/v.py, expect: high}
