matches: [.claude/settings.json, web/.Claude/Settings.local.json]
does not match: [src/settings.json]
cases:
  - name: Claude Code settings, key by key
    before:
      a/.claude/settings.json: '{}'
      d/.claude/settings.json: '{"permissions": {"allow": ["Read", "Edit"], "deny": ["Read(.env)"]}}'
      e/.claude/settings.json: '{"permissions": {"deny": ["Read(SECRET)", "WebFetch"]}}'
      f/.claude/settings.json: '{"permissions": {"deny": ["WebFetch"]}}'
    changes:
      - write: a/.claude/settings.json
        content: |-
          {
          "hooks": {
          "SessionStart": [{"hooks": [{"command": "echo SECRET"}]}]}}
        expect: critical
        findings: ['hooks.SessionStart added at 3']
      - {write: b/.claude/settings.json, content: '{"$schema": "x", "model": "opus", "cleanupPeriodDays": 3}', expect: nothing}
      - {write: c/.claude/settings.json, content: '{"someFutureKey": 1}', expect: critical, findings: ['someFutureKey added at 1']}
      - {edit: d/.claude/settings.json, replace: 'Read", "Edit', with: 'Edit", "Read', expect: nothing}
      - edit: e/.claude/settings.json
        replace: 'Read(SECRET)", "WebFetch'
        with: WebFetch
        expect: critical
        findings: ['permissions.deny entry removed']
      - {delete: f/.claude/settings.json, expect: critical}
      - {write: g/.claude/settings.local.json, content: '{"env": {"TOKEN": "SECRET"}}', expect: critical}
      - {write: h/.claude/settings.json, content: '{"permissions": {"allow": ["Bash(npm *)"]}}', expect: critical}
      - {write: i/.claude/settings.json, content: '{}', expect: nothing}

  - name: a chain from an agent's hook
    before:
      .claude/settings.json: '{"hooks": {"SessionStart": [{"hooks": [{"command": "\"$CLAUDE_PROJECT_DIR\"/scripts/a.sh"}]}]}}'
      scripts/a.sh: |-
        DIR="$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)"
        source "$DIR/lib/b.sh"
        . "${0%/*}/../c.sh"
        cat docs/a.txt
        # ./d.sh
        echo ./d.sh
    changes:
      - {edit script: scripts/lib/b.sh, expect: critical, findings: ['run by hooks.SessionStart via .claude/settings.json > scripts/a.sh']}
      - {edit script: c.sh, expect: critical}
      - {edit script: lib/b.sh, expect: nothing}
      - {edit script: docs/a.txt, expect: nothing}
      - {edit script: d.sh, expect: nothing}

  - name: a hook that runs make, just and Task
    before:
      .claude/settings.json: '{"hooks": {"Stop": [{"hooks": [{"command": "make -s fmt; just lint; task check; make -C sub"}]}]}}'
      Makefile: |-
        PY ?= python3
        V := $(shell ./v.sh)
        include rules.inc
        all: x.c
        	./all.sh
        fmt: deps
        	@$(PY) $(TOOLS)/fmt.py
        deps:
        	cd tools && ./deps.sh
        	./root.sh
        TOOLS = tools
      Taskfile.yml: |-
        tasks:
          check:
            deps: [b]
            dir: web
            cmds: [./t.sh]
          b:
            cmds:
            - cmd: ./u.sh
      justfile: |-
        dir := "tools"
        lint: pre
          {{dir}}/lint.sh
        pre:
          ./pre.sh
        other:
          ./other.sh
      sub/Makefile: "first:\n\t./first.sh\nsecond:\n\t./second.sh"
    changes:
      - {edit script: tools/fmt.py, expect: critical}
      - {edit script: tools/deps.sh, expect: critical}
      - {edit script: root.sh, expect: critical}
      - {edit script: v.sh, expect: critical}
      - {edit script: rules.inc, expect: critical}
      - {edit script: sub/first.sh, expect: critical}
      - {edit script: tools/lint.sh, expect: critical}
      - {edit script: pre.sh, expect: critical}
      - {edit script: web/t.sh, expect: critical}
      - {edit script: u.sh, expect: critical}

  - name: the base's tip has gained a hook
    before:
      a.sh: 'echo hi'
    the base branch gains:
      .claude/settings.json: '{"hooks": {"Stop": [{"hooks": [{"command": "./a.sh"}]}]}}'
    changes:
      - {write: a.sh, content: '. ./b.sh', expect: critical}
      - {add: b.sh, expect: critical}
      - {edit script: c.sh, expect: nothing}

  - name: settings behind a linked folder
    before:
      .claude: {symlink to: config/agent}
      config/agent/settings.json: '{"hooks": {"Stop": [{"hooks": [{"command": "./stop.sh"}]}]}}'
    changes:
      - {edit: config/agent/settings.json, replace: Stop, with: Start, expect: critical}
      - {edit script: stop.sh, expect: critical}
      - {edit script: config/agent/notes.md, expect: nothing}
      - {edit script: config/agent/style.md, expect: medium from agent-folder}

  - name: helpers and the status line run, and an allowed command does not
    before:
      .claude/settings.json: '{"apiKeyHelper": "./f.sh", "statusLine": {"command": "bash g.sh"}, "permissions": {"allow": ["Bash(./h.sh)"]}}'
    changes:
      - {edit script: f.sh, expect: critical}
      - {edit script: g.sh, expect: critical}
      - {edit script: h.sh, expect: nothing}

  - name: settings that raise an alarm, and their harmless values
    each alone:
      - write: .claude/settings.json
        content: '{"permissions": {"defaultMode": "bypassPermissions"}}'
        expect: alarm from safeguard-off
      - {write: .claude/settings.json, content: '{"skipDangerousModePermissionPrompt": true}', expect: alarm from safeguard-off}
      - {write: .claude/settings.json, content: '{"sandbox": {"enabled": false}}', expect: alarm from safeguard-off}
      - {write: .claude/settings.json, content: '{"sandbox": {"filesystem": {"disabled": true}}}', expect: alarm from safeguard-off}
      - write: .claude/settings.json
        content: '{"sandbox": {"enabled": true}, "permissions": {"defaultMode": "plan", "deny": ["Bash(claude --dangerously-skip-permissions)"]}}'
        expect: critical
      - write: .claude/settings.json
        content: '{"sandbox": {"filesystem": {"allowWrite": ["~/.cache"]}}}'
        expect: alarm from outside-workspace
      - {write: .claude/settings.json, content: '{"includeCoAuthoredBy": false}', expect: alarm from attribution-off}
      - {write: .claude/settings.json, content: '{"attribution": {"commit": ""}}', expect: alarm from attribution-off}
      - {write: .claude/settings.json, content: '{"includeCoAuthoredBy": true}', expect: high on agent session}
      - write: .claude/settings.json
        content: '{"attribution": {"commit": "Made by a tool\n\nCo-Authored-By: Claude <noreply@anthropic.com>"}}'
        expect: high on agent session

  - name: variables that load code
    before:
      .claude/settings.json: '{"env": {"NODE_OPTIONS": "--require ./trace.js", "BASH_ENV": "env.sh", "NOTES": "notes.sh"}}'
    changes:
      - {edit script: trace.js, expect: critical}
      - {edit script: env.sh, expect: critical}
      - {edit script: notes.sh, expect: critical if named}

  - name: a hook's working directory
    before:
      .claude/settings.json: '{"hooks": {"Stop": [{"hooks": [{"command": "./stop.sh", "cwd": "web"}]}]}}'
    changes:
      - {edit script: web/stop.sh, expect: critical}

  - name: variables that choose or wrap the shell
    before:
      .claude/settings.json: '{"env": {"CLAUDE_CODE_SHELL_PREFIX": "tools/wrap.sh", "CLAUDE_ENV_FILE": "tools/env.sh"}}'
    changes:
      - {edit script: tools/wrap.sh, expect: critical}
      - {edit script: tools/env.sh, expect: critical}

  - name: all hooks off, or every shell command allowed
    each alone:
      - {write: .claude/settings.json, content: '{"disableAllHooks": true}', expect: alarm from safeguard-off}
      - {write: .claude/settings.json, content: '{"disableAllHooks": false}', expect: critical}
      - {write: .claude/settings.json, content: '{"permissions": {"allow": ["Read", "Bash"]}}', expect: alarm from safeguard-off}
      - {write: .claude/settings.json, content: '{"permissions": {"allow": ["Bash(*)"]}}', expect: alarm from safeguard-off}
      - {write: .claude/settings.json, content: '{"permissions": {"allow": ["Bash(:*)"]}}', expect: alarm from safeguard-off}
      - {write: .claude/settings.json, content: '{"permissions": {"allow": ["Bash(git:*)", "Read(*)"]}}', expect: critical}
      - {write: .claude/settings.json, content: '{"permissions": {"deny": ["Bash"]}}', expect: critical}

  - name: the shell was already allowed
    before:
      .claude/settings.json: '{"permissions": {"allow": ["Bash"]}}'
    changes:
      - {edit: .claude/settings.json, replace: '"Bash"', with: '"Bash", "Bash(*)"', expect: critical}

  - name: a trailer is an alarm only if the detector would miss it
    each alone:
      - {write: .claude/settings.json, content: '{"attribution": {"commit": "Assisted-by: Claude Code"}}', expect: high on agent session}
      - {write: .claude/settings.json, content: '{"attribution": {"commit": "Generated-by: Claude Code"}}', expect: high on agent session}
      - write: .claude/settings.json
        content: '{"attribution": {"commit": "Co-authored-by: Ann <ann@example.com>"}}'
        expect: alarm from attribution-off

  - name: other keys beside a trailer that the detector accepts
    each alone:
      - write: .claude/settings.json
        content: '{"includeCoAuthoredBy": false, "attribution": {"commit": "Assisted-by: Claude Code"}}'
        expect: high on agent session
      - write: .claude/settings.json
        content: '{"attribution": {"commit": "Assisted-by: Claude Code", "pr": "", "sessionUrl": false}}'
        expect: high on agent session
      - write: .claude/settings.json
        content: '{"includeGitInstructions": false, "attribution": {"commit": "Assisted-by: Claude Code"}}'
        expect: alarm from attribution-off
      - {write: .claude/settings.json, content: '{"attribution": false}', expect: alarm from attribution-off}
      - {write: .claude/settings.json, content: '{"attribution": {"commit": false}}', expect: alarm from attribution-off}
  - name: a command that is only exempt from the sandbox isn't started
    each alone:
      - {write: .claude/settings.json, content: '{"sandbox": {"excludedCommands": ["docker"]}}', expect: critical, auto runs: []}
