matches: [.vscode/settings.json]
does not match: [settings.json]
cases:
  - name: editors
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

  - name: other spellings of what loads code
    changes:
      - {write: .vscode/settings.json, content: '{"markdownlint.config": {"extends": "./a.cjs"}}', expect: critical}
      - {write: a/.vscode/settings.json, content: '{"markdownlint.config": {"MD013": false, "no-inline-html": false}}', expect: nothing}

  - name: keys that name code
    before:
      .vscode/settings.json: '{"php.validate.executablePath": "${workspaceFolder}/tools/php"}'
    changes:
      - {edit script: tools/php, expect: critical}

  - name: a new project's ordinary files
    changes:
      - write: .vscode/settings.json
        content: '{"workbench.colorCustomizations": {"a.b": "#fff"}, "files.trimTrailingWhitespace": true, "editor.fontSize": 14, "search.exclude": {"dist": true}}'
        expect: nothing
