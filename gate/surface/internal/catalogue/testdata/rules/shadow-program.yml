matches: [git.exe]
does not match: [tools/git.exe, build.bat]
cases:
  - name: workspaces and shells
    changes:
      - {add: git.exe, expect: critical}
