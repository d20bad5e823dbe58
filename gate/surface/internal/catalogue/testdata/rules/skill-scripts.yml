matches: [.claude/skills/greet/run.sh, .agents/skills/a/scripts/run]
does not match: [.claude/skills/greet/SKILL.md]
cases:
  - name: a skill's script
    changes:
      - {add: .claude/skills/a/scripts/run.py, expect: high}

  - name: an agent may read a script's comments
    before:
      .claude/skills/a/scripts/run.sh: "# one\necho hi\n"
    changes:
      - {edit: .claude/skills/a/scripts/run.sh, replace: one, with: two, expect: high}
