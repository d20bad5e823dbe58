matches: [git.exe]
does not match: [tools/git.exe, build.bat]
cases:
  - name: a git in the root
    changes:
      - {add: git.exe, expect: critical}
