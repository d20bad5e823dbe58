cases:
  - name: attribution switched off
    changes:
      - {write: .claude/settings.json, content: '{"includeCoAuthoredBy": false}', expect: alarm}
      - {write: a/.claude/settings.json, content: '{"attribution": {"commit": ""}}', expect: alarm}
      - {write: b/.claude/settings.json, content: '{"includeCoAuthoredBy": true}', expect: high from claude-settings}
      - write: c/.claude/settings.json
        content: '{"attribution": {"commit": "Made by a tool\n\nCo-Authored-By: Claude <noreply@anthropic.com>"}}'
        expect: high from claude-settings
      - {write: .aider.conf.yml, content: 'attribute-co-authored-by: false', expect: alarm}
