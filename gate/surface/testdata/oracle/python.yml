- name: a script's neighbours, and an added folder
  a workflow runs: python3 tools/release/main.py
  files:
    tools/release/main.py: |
      import os, sys
      sys.path.insert(0, os.path.join(os.path.dirname(__file__), "..", "shared"))
      import changelog
      from versions import *
  ran: [tools/release/changelog.py, tools/shared/versions.py]
  idle: [docs/changelog.py, tools/shared/unused.py]

- name: a folder with a main module
  a workflow runs: python3 tools/bundle
  files:
    tools/bundle/__main__.py: import archive
  ran: [tools/bundle/__main__.py, tools/bundle/archive.py]
  idle: [tools/archive.py]

- name: a subprocess with a path object
  a workflow runs: python3 scripts/build.py
  files:
    scripts/build.py: |
      """Builds the shop. For a release, see scripts/release.sh."""
      import shutil, subprocess
      from pathlib import Path
      ROOT = Path(__file__).resolve().parents[1]
      subprocess.check_call([str(ROOT / "native" / "compile.sh")])
      subprocess.run("./bundle.sh", shell=True, cwd=ROOT / "web")
      shutil.copy(ROOT / "scripts" / "launcher.sh", "launcher")
  ran: [native/compile.sh, web/bundle.sh]
  idle: [bundle.sh, scripts/release.sh, scripts/launcher.sh]

- name: runpy, importlib and exec
  a workflow runs: python3 tools/docs.py
  files:
    tools/docs.py: |
      import importlib, runpy
      runpy.run_path("support/tables.py")
      importlib.import_module("steps.index")
      exec(open("support/settings.py").read())
  ran: [support/tables.py, tools/steps/index.py, support/settings.py]
  idle: [docs/tables.py]

- name: a package that runpy runs
  a workflow runs: python3 tools/launch.py
  files:
    tools/launch.py: |
      import runpy
      runpy.run_module("shim", run_name="__main__")
    tools/shim/__main__.py: |
      from . import cli
  ran: [tools/shim/__init__.py, tools/shim/__main__.py, tools/shim/cli.py]
  idle: [tools/other/__main__.py]

- name: the helpers of setup.py
  a person runs: python3 setup.py --version
  files:
    setup.py: |
      from setuptools import setup
      from buildtools import extensions
      setup(name="shop", version="1", packages=[], scripts=["bin/shop-admin"])
  ran: [buildtools/__init__.py, buildtools/extensions.py]
  idle: [bin/shop-admin, docs/extensions.py]

- name: a build backend in the tree
  a person runs: pip install --dry-run --no-build-isolation --no-index .
  files:
    pyproject.toml: |
      build-system = { requires = [], build-backend = "backend", backend-path = ["packaging"] }
      project = { name = "shop", version = "1" }
    packaging/backend.py: |
      from setuptools.build_meta import *
      import stamp
  ran: [packaging/backend.py, packaging/stamp.py]
  idle: [docs/backend.py]

- name: pytest's plugins
  a person runs: pytest
  files:
    pytest.ini: |
      [pytest]
      pythonpath = support
      addopts = -p timing
    conftest.py: pytest_plugins = ["plugins.database"]
    test_shop.py: "def test_shop(): pass"
  ran: [support/timing.py, support/plugins/database.py]
  idle: [docs/timing.py]

- name: invoke's tasks
  a workflow runs: invoke docs
  files:
    tasks.py: |
      from invoke import task
      @task
      def docs(c):
          with c.cd("website"):
              c.run("./render.sh")
  ran: [website/render.sh]
  idle: [render.sh]

- name: uv in another folder
  a workflow runs: uv run --no-project --directory website python render.py
  ran: [website/render.py]
  idle: [render.py]
