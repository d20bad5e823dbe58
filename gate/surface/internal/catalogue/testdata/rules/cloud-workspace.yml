matches: [.gitpod.yml, .replit]
does not match: [gitpod.md]
cases:
  - name: workspaces and shells
    changes:
      - {write: .replit, content: 'run = "echo hi"', expect: critical}

  - name: agents' commands in their other forms
    before:
      .gitpod.yml: "tasks:\n- init: ./n.sh"
    changes:
      - {edit script: n.sh, expect: critical}
