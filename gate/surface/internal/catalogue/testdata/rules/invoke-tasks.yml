matches: [tasks.py, tasks/__init__.py, tasks/docs.py]
does not match: [shop/tasks.py, tasks.md]
cases:
  - name: Invoke's tasks, and what they run
    before:
      tasks.py: |
        from invoke import task
        @task
        def gen(c):
            c.run("python tools/gen.py")
      api/pyproject.toml: ''
      api/tasks/docs.py: "import invoke\n"
    changes:
      - {edit: tasks.py, replace: 'gen(c)', with: 'build(c)', expect: high}
      - {edit script: api/tasks/docs.py, expect: high}

  - name: an application's background jobs
    before:
      tasks.py: "from celery import shared_task\n"
    changes:
      - {edit script: tasks.py, expect: nothing}

  - name: removing the import hides nothing
    before:
      tasks.py: "from invoke import task\n"
    changes:
      - {write: tasks.py, content: 'print("hi")', expect: high}

  - name: a command that starts Invoke needs no import to show what the file is
    before:
      .husky/pre-push: 'invoke lint'
      tasks.py: "from shop.tooling import lint\n"
    changes:
      - {edit script: tasks.py, expect: high from git-hooks}
