matches: [.claude/hooks/start.sh, .opencode/plugins/hello.js]
does not match: [src/hooks/useCounter.ts]
cases:
  - name: other agents' settings
    changes:
      - {add: .kiro/hooks/a.kiro.hook, expect: critical}
      - {add: .clinerules/hooks/PreToolUse, expect: critical}

  - name: more places from which agents take code and instructions
    changes:
      - {add: .github/extensions/a/extension.mjs, expect: critical}
      - {add: .cline/hooks/TaskStart, expect: critical}
      - {add: .cline/plugins/a.ts, expect: critical}
