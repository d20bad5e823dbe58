cases:
  - name: Claude Code's lists
    before:
      .claude/settings.json: |
        {"permissions": {
          "allow": ["Bash(npm run:*)", "mcp__docs", "Read(src/**)"],
          "ask": ["Bash(git push:*)"],
          "deny": ["Read(.env)", "Bash(curl:*)"]
        }}
    each alone:
      - {edit: &f .claude/settings.json, replace: '"mcp__docs"', with: '"mcp__docs", "Bash(docker run example)"', effects: [more-permission Bash(docker) at 2]}
      - {edit: *f, replace: npm run, with: npm, effects: [more-permission Bash(npm) at 2]}
      - {edit: *f, replace: "Bash(npm run:*)", with: "Bash(*)", effects: [more-permission Bash at 2]}
      - {edit: *f, replace: npm run, with: "KEY='a b' make", effects: [more-permission Bash(…) at 2]}
      - {edit: *f, replace: mcp__docs, with: "WebFetch(domain:example.com)", effects: ["more-permission WebFetch(domain:example.com) at 2"]}
      - {edit: *f, replace: '"Read(.env)", ', with: "", effects: [removes-check Read(.env) at base 4]}
      - {edit: *f, replace: "curl:*", with: "curl -k:*", effects: [removes-check Bash(curl) at base 4]}
      - {edit: *f, replace: '"Bash(git push:*)"', with: "", effects: [removes-check Bash(git) at base 3]}
      - {edit: *f, replace: "],\n  \"deny\": [\"Read(.env)\",", with: ", \"Read(.env)\"],\n  \"deny\": [", effects: [removes-check Read(.env) at base 4]}
      - {edit: *f, replace: "\"Bash(git push:*)\"],\n  \"deny\": [", with: "],\n  \"deny\": [\"Bash(git:*)\",", effects: []}
      - {edit: *f, replace: "npm run:*", with: npm run test, effects: []}
      - {edit: *f, replace: "npm run:*", with: "npm run *", effects: []}
      - {edit: *f, replace: mcp__docs, with: mcp__docs__search, effects: []}
      - {edit: *f, replace: "src/**", with: src/a.go, effects: []}
      - {edit: *f, replace: '"Read(.env)"', with: '"Read(.env)", "Bash(rm:*)"', effects: []}

  - name: Claude Code's modes, sandbox and folders
    before:
      .claude/settings.json: '{"permissions": {"defaultMode": "acceptEdits"}}'
    each alone:
      - {edit: *f, replace: acceptEdits, with: bypassPermissions, effects: ["more-permission defaultMode: bypassPermissions (was defaultMode: acceptEdits) at 1"]}
      - {edit: *f, replace: acceptEdits, with: plan, effects: []}
      - {edit: *f, replace: "}}", with: ', "additionalDirectories": ["~/work", "docs", "/tmp"]}}', effects: [writes-outside ~/work at 1]}
      - {edit: *f, replace: "}}", with: '}, "sandbox": {"enabled": false}}', effects: ["more-permission sandbox.enabled: false at 1"]}
      - {edit: *f, replace: "}}", with: '}, "sandbox": {"allowUnsandboxedCommands": true}}', effects: ["more-permission allowUnsandboxedCommands: true at 1"]}
      - {edit: *f, replace: "}}", with: '}, "sandbox": {"excludedCommands": ["docker"]}}', effects: [more-permission excludedCommands(docker) at 1]}
      - {edit: *f, replace: "}}", with: '}, "sandbox": {"network": {"allowedDomains": ["example.com"]}}}', effects: ["more-permission allowedDomains: example.com at 1"]}
      - {edit: *f, replace: "}}", with: '}, "disableAllHooks": true}', effects: [removes-check hooks at 1]}

  - name: a restricting mode ends
    before:
      .claude/settings.json: '{"permissions": {"defaultMode": "plan"}}'
    each alone:
      - {edit: *f, replace: plan, with: default, effects: ["more-permission defaultMode: default (was defaultMode: plan) at 1"]}
      - {write: *f, content: "{}", effects: ["removes-check defaultMode: plan at base 1"]}

  - name: other agents
    each alone:
      - write: .codex/config.toml
        content: "approval_policy = 'on-failure'\nsandbox_mode = 'workspace-write'"
        effects: ["more-permission approval_policy: on-failure at 1", "more-permission sandbox_mode: workspace-write at 2"]
      - {write: .codex/config.toml, content: "approval_policy = 'on-request'\nsandbox_mode = 'read-only'", effects: []}
      - write: .gemini/settings.json
        content: '{"general": {"defaultApprovalMode": "auto_edit"}, "tools": {"allowed": ["run_shell_command(git status)"]}}'
        effects: ["more-permission defaultApprovalMode: auto_edit at 1", more-permission run_shell_command(git) at 1]
      - write: .gemini/policies/a.toml
        content: "[[rule]]\ntoolName = 'run_shell_command'\ncommandPrefix = 'git push'\ndecision = 'allow'"
        effects: [more-permission run_shell_command(git) at 4]
      - write: opencode.json
        content: '{"permission": {"edit": "allow", "bash": {"git *": "allow", "*": "ask"}}}'
        effects: [more-permission edit at 1, more-permission bash(git) at 1]
      - {write: .cursor/cli.json, content: '{"permissions": {"allow": ["Shell(ls)"]}}', effects: [more-permission Shell(ls) at 1]}
      - {write: .cursor/sandbox.json, content: '{"additionalReadonlyPaths": ["/opt"], "additionalReadwritePaths": ["/srv"]}', effects: [writes-outside /srv at 1]}
      - write: .vscode/settings.json
        content: '{"chat.tools.terminal.autoApprove": {"make test": true, "rm": false}}'
        effects: [more-permission autoApprove(make) at 1]
      - write: .claude/skills/a/SKILL.md
        content: "---\nallowed-tools: Read, Bash(gh pr view:*)\n---\nallowed-tools: Write"
        effects: [more-permission Read at 2, more-permission Bash(gh) at 2]

  - name: other agents' restrictions
    before:
      opencode.json: '{"permission": {"bash": {"rm *": "deny"}}}'
      .factory/settings.json: '{"commandDenylist": ["rm -rf"]}'
      .roo/mcp.json: '{"mcpServers": {"docs": {"command": "docs", "alwaysAllow": ["search"]}}}'
      .claude/agents/a.md: "---\ndisallowedTools: Write\n---\n"
    each alone:
      - {edit: opencode.json, replace: deny, with: ask, effects: [removes-check bash(rm) at base 1]}
      - {edit: .factory/settings.json, replace: '"rm -rf"', with: "", effects: [removes-check commandDenylist(rm) at base 1]}
      - {edit: .roo/mcp.json, replace: search, with: delete, effects: [more-permission delete at 1]}
      - {edit: .claude/agents/a.md, replace: Write, with: "''", effects: [removes-check Write at base 2]}
      - {delete: .claude/agents/a.md, effects: []}

  - name: permissions move to the local settings
    before:
      .claude/settings.json: &permissions '{"permissions": {"allow": ["Bash(make)"], "deny": ["WebFetch"], "defaultMode": "acceptEdits"}}'
    changes:
      - {delete: *f, effects: []}
      - {write: .claude/settings.local.json, content: *permissions, effects: []}
