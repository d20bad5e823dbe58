matches: [.claude-plugin/plugin.json, plugins/a/hooks/hooks.json]
does not match: [plugin.json]
cases:
  - name: agents' commands in their other forms
    before:
      plugin/hooks/hooks.json: '{"hooks": {"Stop": [{"hooks": [{"command": "${CLAUDE_PLUGIN_ROOT}/i.sh"}]}]}}'
    changes:
      - {edit script: plugin/i.sh, expect: high}
