- command: claude -p "review docs/check.sh" --settings ci/claude.json
  files:
    ci/claude.json: '{"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "$CLAUDE_PROJECT_DIR/ci/stop.sh"}]}]}}'
  runs: [ci/stop.sh]
  does not run: [docs/check.sh]
