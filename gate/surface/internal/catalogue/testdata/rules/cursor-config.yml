matches: [.cursor/sandbox.json]
does not match: [environment.json]
cases:
  - name: the sandbox and the environment
    changes:
      - {write: .cursor/sandbox.json, content: '{"networkPolicy": {"default": "allow"}}', expect: critical}
      - {write: .cursor/environment.json, content: '{"install": "echo hi"}', expect: critical}

  - name: settings that raise an alarm, and their harmless values
    each alone:
      - {write: .cursor/sandbox.json, content: '{"type": "insecure_none"}', expect: alarm from safeguard-off}
      - {write: .cursor/sandbox.json, content: '{"type": "workspace_readwrite"}', expect: critical}
      - {write: .cursor/cli.json, content: '{"approvalMode": "unrestricted"}', expect: alarm from safeguard-off}
      - {write: .cursor/sandbox.json, content: '{"additionalReadwritePaths": ["$HOME"]}', expect: alarm from outside-workspace}
      - {write: .cursor/cli.json, content: '{"attribution": {"attributeCommitsToAgent": false}}', expect: alarm from attribution-off}

  - name: what a cloud agent's environment runs
    before:
      .cursor/environment.json: '{"build": {"dockerfile": "../docker/agent"}, "install": "./install.sh", "terminals": [{"command": "./watch.sh"}]}'
      docker/agent: 'FROM debian'
    changes:
      - {edit script: docker/agent, expect: critical}
      - {edit script: install.sh, expect: critical}
      - {edit script: watch.sh, expect: critical}
      - {edit script: other.sh, expect: nothing}

  - name: a worktree's setup script stands beside the file
    before:
      .cursor/worktrees.json: '{"setup-worktree-unix": "./setup.sh"}'
    changes:
      - {edit script: .cursor/setup.sh, expect: critical}

  - name: all hooks off, or every shell command allowed
    each alone:
      - {write: .cursor/cli.json, content: '{"disableAllHooks": true}', expect: alarm from safeguard-off}
      - {write: .cursor/cli.json, content: '{"permissions": {"allow": ["Shell(*)"]}}', expect: alarm from safeguard-off}
      - {write: .cursor/cli.json, content: '{"permissions": {"allow": ["Shell(git)"]}}', expect: critical}
