- name: changedir
  a person runs: tox -e docs
  files:
    tox.ini: |
      [testenv:docs]
      description = like tools/preview.py, without the server
      skip_install = true
      changedir = docs
      commands = python render.py {posargs}
  ran: [docs/render.py]
  idle: [render.py, tools/preview.py]

- name: substitutions
  a person runs: tox -e lint
  files:
    tox.ini: |
      [vars]
      tools = {toxinidir}{/}support
      [testenv:lint]
      skip_install = true
      allowlist_externals = bash
      setenv = PYTHONPATH = {toxinidir}/checks
      commands_pre = bash {[vars]tools}/prepare.sh
      commands =
          {envpython} -m headers
          python -m py_compile support/sample.py
  ran: [support/prepare.sh, checks/headers.py]
  idle: [prepare.sh, support/sample.py]

- name: settings in pyproject.toml
  a person runs: tox -e docs
  files:
    pyproject.toml: |
      [tool.tox.env.docs]
      skip_install = true
      change_dir = "docs"
      commands = [["python", "render.py"]]
  ran: [docs/render.py]
  idle: [render.py]
