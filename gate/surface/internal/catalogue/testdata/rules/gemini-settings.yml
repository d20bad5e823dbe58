matches: [.gemini/settings.json]
does not match: [gemini/settings.json]
cases:
  - name: other agents' settings
    changes:
      - {write: .gemini/settings.json, content: '{"ui": {"theme": "GitHub"}}', expect: nothing}
      - {write: a/.gemini/settings.json, content: '{"tools": {"discoveryCommand": "echo hi"}}', expect: critical}

  - name: accepting read-only tools unasked leaves the prompts on
    changes:
      - {write: .gemini/settings.json, content: '{"tools": {"autoAccept": true}}', expect: critical}

  - name: agents' commands in their other forms
    before:
      .gemini/settings.json: '{"hooks": {"BeforeTool": [{"hooks": [{"command": "$GEMINI_PROJECT_DIR/a.sh"}]}]}, "context": {"fileName": ["NOTES.md"]}}'
    changes:
      - {edit script: a.sh, expect: critical}
      - {edit script: NOTES.md, expect: medium}
