matches: [uv.toml, Pipfile]
does not match: [uv.md]
cases:
  - name: a source in place of a version
    before:
      Pipfile: "[packages]\na = \"*\""
    changes:
      - {write: Pipfile, content: "[packages]\na = {hg = \"https://a.example/a\"}", expect: high}

  - name: a constraint that names an address
    changes:
      - {write: uv.toml, content: 'build-constraint-dependencies = ["a @ https://a.example/a.zip"]', expect: high}

  - name: Pipenv's index
    changes:
      - {write: Pipfile, content: "[[source]]\nurl = \"https://a.example\"", expect: high}

  - name: Hatch's build hook
    before:
      hatch.toml: |
        [build.hooks.custom]
        path = "tools/v.py"
    changes:
      - {edit script: tools/v.py, expect: high}

  - name: a cache folder and a bound on a version
    each alone:
      - {write: uv.toml, content: 'cache-dir = ".cache"', expect: nothing}
      - {write: uv.toml, content: 'constraint-dependencies = ["a<2"]', expect: nothing}

  - name: the commands of a Hatch environment
    before:
      hatch.toml: |
        [envs.default]
        post-install-commands = ["python tools/setup_env.py"]
        [envs.default.scripts]
        docs = "python tools/docs.py"
    changes:
      - {edit script: tools/setup_env.py, expect: high}
      - {edit script: tools/docs.py, expect: high}
