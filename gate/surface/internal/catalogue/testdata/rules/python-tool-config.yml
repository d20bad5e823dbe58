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

  - name: commands, plugins and dependencies count, and style doesn't
    changes:
      - {write: setup.cfg, content: "[tool:pytest]\naddopts = -p x", expect: high}
      - {write: a/setup.cfg, content: "[options]\ninstall_requires =\n    a>=1", expect: medium}
      - {write: tox.ini, content: "[testenv]\ncommands =\n  echo hi", expect: high}
      - {write: a/tox.ini, content: "[flake8]\nmax-line-length = 99", expect: nothing}
      - {write: .pylintrc, content: "[MAIN]\ninit-hook=print(1)", expect: high}
      - {write: mypy.ini, content: "[mypy]\nstrict = True", expect: nothing}
      - {write: .flake8, content: "[flake8:local-plugins]\nextension = X = a:B", expect: high}

  - name: the script of a tox command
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

  - name: each key runs at its own time
    each alone:
      - {write: setup.cfg, content: "[options]\ncmdclass = build_py = tools.build.Build", expect: high on install}
      - {write: setup.cfg, content: "[options.extras_require]\ndocs = a", expect: medium on install}
      - {write: mypy.ini, content: "[mypy]\nplugins = a", expect: high on lint}

  - name: the plugins, requirements and code that tools load
    before:
      setup.cfg: |
        [tool:pytest]
        addopts = -p tools.pytest_plugin
        [mypy]
        plugins = tools.mypy_plugin
      tox.ini: |
        [testenv]
        deps = -r deps/test.txt
      deps/test.txt: a==1
      .pylintrc: |
        [MAIN]
        init-hook = import lint_setup
    changes:
      - {edit script: tools/pytest_plugin.py, expect: high on test}
      - {edit script: tools/mypy_plugin.py, expect: high on lint}
      - {write: deps/test.txt, content: "--index-url https://example.com\na==1", expect: high}
      - {edit script: lint_setup.py, expect: high on lint}
  - name: tox changes its folder, and a package's scripts are only shipped
    before:
      tox.ini: |
        [testenv]
        changedir = docs
        commands = python render.py
      setup.cfg: |
        [options]
        data = bin/shop.sh
    each alone:
      - {edit script: docs/render.py, expect: high}
      - {edit script: bin/shop.sh, expect: nothing}


  - name: tox's inherited directory, conditions, variables and continued lines
    before:
      tox.ini: |
        [testenv]
        changedir = {toxinidir}/checks
        setenv = DATA = {toxinidir}{/}data
        [testenv:tables]
        commands =
            py3{11,12}: python headers.py
            - python \
              -u {env:DATA}/tables.py
            python {posargs:links.py}
    changes:
      - {edit script: checks/headers.py, expect: high}
      - {edit script: data/tables.py, expect: high}
      - {edit script: checks/links.py, expect: high}
      - {edit script: headers.py, expect: nothing}
