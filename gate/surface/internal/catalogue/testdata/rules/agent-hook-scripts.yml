matches: [.claude/hooks/start.sh, .opencode/plugins/hello.js]
does not match: [src/hooks/useCounter.ts, .claude/hooks/README.md, .github/hooks/start.json]
cases:
  - name: hooks, plugins and extensions
    changes:
      - {add: .kiro/hooks/a.kiro.hook, expect: critical}
      - {add: .clinerules/hooks/PreToolUse, expect: critical}
      - {add: .github/extensions/a/extension.mjs, expect: critical}
      - {add: .cline/hooks/TaskStart, expect: critical}
      - {add: .cline/plugins/a.ts, expect: critical}

  - name: a hook that is a document
    before:
      .kiro/hooks/lint.json: '{"when": {"type": "fileEdited"}, "then": {"type": "runCommand", "command": "./lint.sh"}}'
    changes:
      - {edit script: lint.sh, expect: critical}
