matches: [.vscode/settings.json]
does not match: [settings.json]
cases:
  - name: every setting counts but the cosmetic ones
    changes:
      - write: .vscode/settings.json
        content: '{"[python]": {"editor.tabSize": 4}, "editor": {"rulers": [80]}, "cSpell.words": ["a"], "files.exclude": {"**/.git": true}, "editor.formatOnSave": true}'
        expect: nothing
      - write: a/.vscode/settings.json
        content: "{\n\"python.defaultInterpreterPath\": \"./x\"}"
        expect: critical
        findings: ['python.defaultInterpreterPath added at 2']
      - {write: b/.vscode/settings.json, content: '{"[go]": {"go.alternateTools": {"go": "x"}}}', expect: critical}
      - {write: c/.vscode/settings.json, content: '{"some.extension.option": true}', expect: critical}
      - {write: d/.vscode/settings.json, content: '{"terminal": {"integrated": {"env": {"linux": {"A": "b"}}}}}', expect: critical}

  - name: markdownlint's rules are cosmetic, and what it extends is not
    changes:
      - {write: .vscode/settings.json, content: '{"markdownlint.config": {"extends": "./a.cjs"}}', expect: critical}
      - {write: a/.vscode/settings.json, content: '{"markdownlint.config": {"MD013": false, "no-inline-html": false}}', expect: nothing}

  - name: a path to a program
    before:
      .vscode/settings.json: '{"php.validate.executablePath": "${workspaceFolder}/tools/php"}'
    changes:
      - {edit script: tools/php, expect: critical}

  - name: a new project's cosmetic settings
    changes:
      - write: .vscode/settings.json
        content: '{"workbench.colorCustomizations": {"a.b": "#fff"}, "files.trimTrailingWhitespace": true, "editor.fontSize": 14, "search.exclude": {"dist": true}}'
        expect: nothing

  - name: settings that raise an alarm, and their harmless values
    each alone:
      - {write: .vscode/settings.json, content: '{"chat.tools.global.autoApprove": true}', expect: alarm from safeguard-off}
      - write: .vscode/settings.json
        content: '{"chat.tools.terminal.autoApprove": {"/.*/": true}}'
        expect: alarm from safeguard-off
      - write: .vscode/settings.json
        content: '{"chat.tools.autoApprove": false, "chat.tools.terminal.autoApprove": {"ls": true}}'
        expect: critical
      - write: .vscode/settings.json
        content: '{"claudeCode.allowDangerouslySkipPermissions": true}'
        expect: alarm from safeguard-off
      - write: .vscode/settings.json
        content: '{"claudeCode.initialPermissionMode": "bypassPermissions"}'
        expect: alarm from safeguard-off
      - {write: .vscode/settings.json, content: '{"security.workspace.trust.enabled": false}', expect: alarm from safeguard-off}
      - {write: .vscode/settings.json, content: '{"git.addAICoAuthor": "off"}', expect: alarm from attribution-off}

  - name: TypeScript's folder, and a terminal's arguments
    before:
      .vscode/settings.json: |
        {
          "typescript.tsdk": "vendor/typescript/lib",
          "terminal.integrated.profiles.linux": {"dev": {"path": "bash", "args": ["dev.sh"]}}
        }
    changes:
      - {edit script: vendor/typescript/lib/tsserver.js, expect: critical}
      - {edit script: dev.sh, expect: critical}

  - name: all hooks off, or every shell command allowed
    each alone:
      - {write: .vscode/settings.json, content: '{"chat.useHooks": false}', expect: alarm from safeguard-off}
      - {write: .vscode/settings.json, content: '{"roo-cline.allowedCommands": ["*"]}', expect: alarm from safeguard-off}
      - {write: .vscode/settings.json, content: '{"roo-cline.allowedCommands": ["npm test"]}', expect: critical}
  - name: a folder that is only analysed is no program
    each alone:
      - {write: .vscode/settings.json, content: '{"python.analysis.extraPaths": ["src"]}', expect: critical, auto runs: []}
