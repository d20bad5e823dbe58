matches: [tox.ini, .pylintrc]
does not match: [setup.ini]
cases:
  - name: line breaks that only some readers honour
    changes:
      - {write: c/setup.cfg, content: "[metadata]\n\f\nname = a", expect: nothing}

  - name: tox dependencies with a condition
    before:
      a/tox.ini: "[testenv]\ndeps =\n  py3: a==1"
      b/tox.ini: "[testenv]\ndeps =\n  py3: a==1"
    changes:
      - {write: a/tox.ini, content: "[testenv]\ndeps =\n  py3: a==2", expect: nothing}
      - {write: b/tox.ini, content: "[testenv]\ndeps =\n  py3: b==1", expect: high}

  - name: Python
    changes:
      - {write: setup.cfg, content: "[tool:pytest]\naddopts = -p x", expect: high}
      - {write: a/setup.cfg, content: "[options]\ninstall_requires =\n    a>=1", expect: medium}
      - {write: tox.ini, content: "[testenv]\ncommands =\n  echo hi", expect: high}
      - {write: a/tox.ini, content: "[flake8]\nmax-line-length = 99", expect: nothing}
      - {write: .pylintrc, content: "[MAIN]\ninit-hook=print(1)", expect: high}
      - {write: mypy.ini, content: "[mypy]\nstrict = True", expect: nothing}
      - {write: .flake8, content: "[flake8:local-plugins]\nextension = X = a:B", expect: high}

  - name: keys that name code
    before:
      tox.ini: |-
        [testenv]
        commands = python {toxinidir}/tools/tox_run.py {posargs}
    changes:
      - {edit script: tools/tox_run.py, expect: high}

  - name: a new project's ordinary files
    changes:
      - write: setup.cfg
        content: |-
          [metadata]
          description = uses plugins
          [flake8]
          ignore = E1
        expect: nothing
