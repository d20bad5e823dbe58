cases:
  - name: look-alike names
    before:
      .husky/pre-push: ./scripts/setup.sh
      scripts/setup.sh: 'echo hi'
    changes:
      - {add: "gradle/wrapper/gr\u0430dle-wrapper.jar", expect: alarm}
      - {add: ".cur\u017for/mcp.json", expect: alarm}
      - {add: '.envrc ', expect: alarm}
      - {add: 'a/package.json::$DATA', expect: alarm}
      - {add: '.vscode\tasks.json', expect: alarm}
      - {add: 'CLAUDE~1/settings.json', expect: alarm}
      - {add: "AGENT\u200bS.md", expect: alarm}
      - {add: 'notes~1.txt', expect: medium}
      - {add: 'backup.txt~', expect: nothing}
      - {add: "\u0434\u043e\u043a\u0443\u043c\u0435\u043d\u0442\u044b/\u043e\u0442\u0447\u0451\u0442.md", expect: nothing}
      - {add: "\u6587\u6863/AGENTS.md", expect: medium from agent-instructions}
      - {write: '.github/workflows/a:b.yml', content: 'on: push', expect: high from github-workflow}
      - {add: ".husky/a\nb", expect: high from git-hooks}
      - {add: "scripts/s\u0435tup.sh", expect: alarm}
