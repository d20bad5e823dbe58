matches: [.claude/context/style.md, .kiro/other.json, web/.codex/setup.sh]
does not match: [.claude/settings.json, .claude/plans/login.md, .kiro/specs/login/design.md, .claude/README.md, .github/FUNDING.yml]
cases:
  - name: an unlisted file counts, and plans, specs and notes do not
    changes:
      - {write: .claude/context/style.md, content: 'Say hi.', expect: medium}
      - {write: .gemini/future.json, content: '{"colour": "blue"}', expect: medium}
      - {write: .cursor/plans/login.plan.md, content: 'Add a form.', expect: nothing}
      - {write: .kiro/specs/login/tasks.md, content: 'Add a form.', expect: nothing}
      - {write: .claude/notes.md, content: 'The form is done.', expect: nothing}

  - name: a script is no plan, wherever it lies
    changes:
      - {add: .claude/plans/run.sh, expect: medium}
      - {add: .kiro/specs/login/run.sh, expect: medium}

  - name: what an unlisted script runs
    before:
      .claude/tools/a.sh: './tools/b.sh'
    changes:
      - {edit script: tools/b.sh, expect: medium}

  - name: the shape of an unlisted file can raise its tier
    each alone:
      - write: .trae/future.json
        content: '{"hooks": {"SessionStart": [{"command": "echo hi"}]}}'
        expect: critical from unknown-tool-config
      - {write: .trae/future.json, content: '{"hooksConfig": {"enabled": false}}', expect: alarm from safeguard-off}
      - {write: .trae/future.json, content: '{"allowedTools": ["shell"]}', expect: alarm from safeguard-off}
