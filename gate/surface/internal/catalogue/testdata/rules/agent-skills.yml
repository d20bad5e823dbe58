matches: [.claude/skills/greet/SKILL.md, .gemini/commands/hi.toml]
does not match: [docs/skills.md, .claude/skills/greet/run.sh]
cases:
  - name: tools, hooks and inline shell count for more than prose
    changes:
      - {add: .github/prompts/a.prompt.md, expect: medium}
      - write: .claude/skills/a/SKILL.md
        content: |-
          ---
          name: a
          description: Use when: asked
          ---
          Say `hi!` and `bye`.
        expect: medium
      - {write: .claude/skills/b/SKILL.md, content: "---\nname: b\nallowed-tools: Bash(echo *)\n---\nHi", expect: high}
      - {write: .claude/commands/c.md, content: 'Status: !`echo hi`', expect: high}
      - {write: .claude/agents/d.md, content: "---\nname: d\nhooks:\n  Stop: []\n---\n", expect: high}
      - {add: .claude/skills/a/reference.md, expect: medium}
      - {write: .gemini/commands/e.toml, content: 'prompt = "!{echo hi}"', expect: high}
      - {add: docs/agents-guide.md, expect: nothing}
      - {add: src/agents/claude.py, expect: nothing}
      - {add: .opencode/modes/a.md, expect: medium}

  - name: what inline shell runs
    before:
      .claude/commands/a.md: 'Status: !`./status.sh`'
    changes:
      - {edit script: status.sh, expect: high}

  - name: inline shell at the start of a line, and in a block
    each alone:
      - {write: .claude/commands/status.md, content: '!`echo hi`', expect: high}
      - write: .claude/commands/status.md
        content: |
          ```!
          echo hi
          ```
        expect: high

  - name: a subagent that skips the prompts
    each alone:
      - write: .claude/agents/a.md
        content: |
          ---
          permissionMode: bypassPermissions
          ---
        expect: alarm from safeguard-off

  - name: a subagent's hook
    before:
      .claude/agents/review.md: |
        ---
        hooks:
          Stop:
            - hooks: [{type: command, command: ./check.sh}]
        ---
        Review the change.
    changes:
      - {edit script: check.sh, expect: high}

  - name: a subagent that may run every shell command
    each alone:
      - {write: .opencode/agents/a.md, content: "---\npermission: {bash: {'*': allow}}\n---\n", expect: alarm from safeguard-off}
      - {write: .opencode/agents/a.md, content: "---\npermission: {bash: ask}\n---\n", expect: high}
      - {write: .grok/agents/a.md, content: "---\npermissionMode: bypassPermissions\n---\n", expect: alarm from safeguard-off}
