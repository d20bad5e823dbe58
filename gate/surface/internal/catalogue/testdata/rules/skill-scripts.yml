matches: [.claude/skills/greet/run.sh, .agents/skills/a/scripts/run]
does not match: [.claude/skills/greet/SKILL.md]
cases:
  - name: a skill's script
    changes:
      - {add: .claude/skills/a/scripts/run.py, expect: high}
