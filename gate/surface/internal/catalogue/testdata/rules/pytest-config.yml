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

  - name: Python
    before:
      a/pytest.ini: "[pytest]\ntestpaths = a"
      pyproject.toml: |-
        [build-system]
        requires = ["setuptools>=60"]
        [project]
        dependencies = ["Foo_Bar[x]>=1; python_version<'3.9'"]
    changes:
      - {write: pytest.ini, content: "\n", expect: high}
      - {write: a/pytest.ini, content: "[pytest]\ntestpaths = b", expect: nothing}
