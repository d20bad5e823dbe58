matches: [.cursor/hooks.json, .github/hooks/start.json]
does not match: [src/hooks.json]
cases:
  - name: package scripts
    before:
      .cursor/hooks.json: '{"hooks": {"stop": [{"command": "npm run check && pnpm -r build"}]}}'
      package.json: '{"scripts": {"postinstall": "run-s gen:*", "gen:a": "node scripts/a", "docs": "node scripts/docs.js", "precheck": "sh pre.sh", "check": "echo hi", "test": "jest src/a.test.js"}}'
      packages/a/package.json: '{"scripts": {"install": "node scripts/install.js", "build": "sh build.sh"}}'
    changes:
      - {edit script: pre.sh, expect: critical}
      - {edit script: src/a.test.js, expect: nothing}
      - {edit script: packages/a/build.sh, expect: critical}
      - {edit: package.json, replace: hi, with: ho, expect: critical}

  - name: agents' commands in their other forms
    before:
      .github/hooks/a.json: '{"hooks": {"sessionStart": [{"bash": "./d.sh", "powershell": ".\\e.ps1", "cwd": "scripts"}]}}'
    changes:
      - {edit script: scripts/d.sh, expect: critical}
      - {edit script: scripts/e.ps1, expect: critical}
