- name: extensions in an added folder
  a workflow runs: sphinx-build -q -b dummy docs out
  files:
    docs/index.rst: |
      .. literalinclude:: snippets/roles.py
    docs/conf.py: |
      import os, sys
      sys.path.insert(0, os.path.abspath("_ext"))
      extensions = ["sphinx.ext.todo", "roles"]
    docs/_ext/roles.py: import links
  ran: [docs/_ext/roles.py, docs/_ext/links.py]
  idle: [docs/snippets/roles.py]

- name: a dotted extension outside the docs
  a workflow runs: python3 -m sphinx -q -b dummy doc/source out
  files:
    doc/source/index.rst: ""
    doc/source/conf.py: |
      import sys
      from pathlib import Path
      sys.path.append(str(Path(__file__).parents[2] / "tools"))
      extensions = []
      extensions.append("sphinxext.gallery")
  ran: [tools/sphinxext/__init__.py, tools/sphinxext/gallery.py]
  idle: [examples/gallery.py]

- name: the setup function, through make
  a person runs: make -C docs dummy
  files:
    docs/Makefile: |
      SPHINXBUILD ?= sphinx-build
      dummy:
      	$(SPHINXBUILD) -M $@ . _build
    docs/index.rst: ""
    docs/conf.py: |
      import subprocess, sys
      sys.path.insert(0, ".")
      def setup(app):
          app.setup_extension("redirects")
          app.connect("builder-inited", lambda app: subprocess.run(["sh", "../tools/api.sh"]))
  ran: [docs/redirects.py, tools/api.sh]
  idle: [examples/redirects.py]
