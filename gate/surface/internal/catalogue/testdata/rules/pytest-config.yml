matches: [pytest.ini]
does not match: [test.ini]
cases:
  - name: line breaks that only some readers honour
    changes:
      - {write: a/pytest.ini, content: "[pytest]\n# c\faddopts = -p a", expect: high}

  - name: a heading that pytest takes for a value
    before:
      pytest.ini: "[pytest]\naddopts = -q\n"
    changes:
      - {write: pytest.ini, content: "[pytest]\naddopts = -q\n[a] -p b\n", expect: high}

  - name: an empty file displaces pyproject.toml, and test paths are quiet
    before:
      a/pytest.ini: "[pytest]\ntestpaths = a"
      pyproject.toml: '[tool.pytest.ini_options]'
    changes:
      - {write: pytest.ini, content: "\n", expect: high}
      - {write: a/pytest.ini, content: "[pytest]\ntestpaths = b", expect: nothing}

  - name: the import path, and a plugin of the project
    before:
      pytest.ini: |
        [pytest]
        addopts = -q -p tools.plugin
        pythonpath = .
    each alone:
      - {edit: pytest.ini, replace: 'pythonpath = .', with: 'pythonpath = . vendor', expect: high on test}
      - {edit script: tools/plugin.py, expect: high on test}
