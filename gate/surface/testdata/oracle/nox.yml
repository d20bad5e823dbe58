- name: a session changes folder
  a person runs: nox
  files:
    noxfile.py: |
      import nox
      @nox.session(python=False)
      def docs(session):
          session.run("python3", "tools/api.py")
          session.chdir("docs")
          session.run("sh", "render.sh")
          session.log("Publish with tools/publish.sh")
  ran: [tools/api.py, docs/render.sh]
  idle: [render.sh, tools/publish.sh]

- name: a folder in a constant
  a person runs: nox
  files:
    noxfile.py: |
      from pathlib import Path
      import nox
      SUPPORT = Path(__file__).parent / "support"
      @nox.session(python=False)
      def lint(session):
          session.run("python3", f"{SUPPORT}/headers.py")
          session.run("shellcheck", "support/backup.sh")
  ran: [support/headers.py]
  idle: [docs/headers.py, support/backup.sh]
