matches: [.gitpod.yml, .replit]
does not match: [gitpod.md]
cases:
  - name: Replit's run command
    changes:
      - {write: .replit, content: 'run = "echo hi"', expect: critical}

  - name: a Gitpod task's script
    before:
      .gitpod.yml: "tasks:\n- init: ./n.sh"
    changes:
      - {edit script: n.sh, expect: critical}

  - name: ports do not count
    each alone:
      - {write: .gitpod.yml, content: 'ports: [{port: 3000}]', expect: nothing}

  - name: Gitpod's image and a task's command
    before:
      .gitpod.yml: |
        image:
          file: docker/workspace
        tasks:
          - command: ./serve.sh
      docker/workspace: 'FROM debian'
    changes:
      - {edit script: docker/workspace, expect: critical}
      - {edit script: serve.sh, expect: critical}

  - name: a removed extension is quiet
    before:
      .gitpod.yml: "vscode: {extensions: [a.b, c.d]}"
    each alone:
      - {edit: .gitpod.yml, replace: "a.b, ", with: "", expect: nothing}
      - {edit: .gitpod.yml, replace: a.b, with: e.f, expect: critical}
