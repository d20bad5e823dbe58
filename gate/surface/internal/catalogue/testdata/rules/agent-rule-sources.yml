matches: [.rulesync/hooks.json]
does not match: [ruler/a.md]
cases:
  - name: a rule
    each alone:
      - {write: .ruler/style.md, content: 'Write short sentences.', expect: high on build}

  - name: a hook's script
    before:
      .rulesync/hooks.json: '{"hooks": {"stop": [{"command": "./stop.sh"}]}}'
    changes:
      - {edit script: stop.sh, expect: high}
      - {edit script: other.sh, expect: nothing}
