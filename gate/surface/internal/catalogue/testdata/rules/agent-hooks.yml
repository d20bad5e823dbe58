matches: [.cursor/hooks.json, .github/hooks/start.json]
does not match: [src/hooks.json]
cases:
  - name: a hook that runs package scripts
    before:
      .cursor/hooks.json: '{"hooks": {"stop": [{"command": "npm run check && pnpm -r build"}]}}'
      package.json: '{"scripts": {"postinstall": "run-s gen:*", "gen:a": "node scripts/a", "docs": "node scripts/docs.js", "precheck": "sh pre.sh", "check": "echo hi", "test": "jest src/a.test.js"}}'
      packages/a/package.json: '{"scripts": {"install": "node scripts/install.js", "build": "sh build.sh"}}'
    changes:
      - {edit script: pre.sh, expect: critical}
      - {edit script: src/a.test.js, expect: nothing}
      - {edit script: packages/a/build.sh, expect: critical}
      - {edit: package.json, replace: hi, with: ho, expect: critical}

  - name: a command for each shell, in a working directory
    before:
      .github/hooks/a.json: '{"hooks": {"sessionStart": [{"bash": "./d.sh", "powershell": ".\\e.ps1", "cwd": "scripts"}]}}'
    changes:
      - {edit script: scripts/d.sh, expect: critical}
      - {edit script: scripts/e.ps1, expect: critical}

  - name: a command for each system
    before:
      .github/hooks/format.json: '{"hooks": {"PostToolUse": [{"type": "command", "linux": "./format.sh"}]}}'
    changes:
      - {edit script: format.sh, expect: critical}
      - {edit script: other.sh, expect: nothing}

  - name: a command that starts from the hook file's folder
    before:
      .cursor/hooks.json: '{"hooks": {"stop": [{"command": "./audit.sh"}]}}'
    changes:
      - {edit script: .cursor/audit.sh, expect: critical}

  - name: all hooks off
    changes:
      - {write: .github/hooks/a.json, content: '{"disableAllHooks": true}', expect: alarm from safeguard-off}
