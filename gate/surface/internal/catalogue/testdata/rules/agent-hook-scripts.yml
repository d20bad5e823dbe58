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

  - name: data in the folder is no script, unless it says so or something runs it
    before:
      .claude/hooks/tests/log.jsonl: '{"edited": "src/a.ts"}'
      .claude/hooks/commands.txt: node src/b.js
      .claude/hooks/marked.txt: "#!/bin/sh\nnode src/c.js"
      .claude/hooks/run.txt: node src/d.js
      .claude/hooks/start.sh: sh .claude/hooks/run.txt
    changes:
      - {edit script: src/a.ts, expect: nothing}
      - {edit script: src/b.js, expect: nothing}
      - {edit script: src/c.js, expect: critical}
      - {edit script: src/d.js, expect: critical}
