cases:
  - name: an agent's hooks
    before:
      .claude/settings.json: |
        {"hooks": {
          "PreToolUse": [{"matcher": "Bash", "hooks": [
            {"type": "command", "command": "guard --strict all"},
            {"type": "command", "command": "audit"}
          ]}]
        }}
    each alone:
      - {edit: &f .claude/settings.json, replace: '{"type": "command", "command": "guard --strict all"},', with: "", effects: [removes-check PreToolUse at base 3]}
      - {write: *f, content: "{}", effects: [removes-check PreToolUse at base 3]}
      - {edit: *f, replace: '"audit"', with: '"audit", "timeout": 5', effects: []}

  - name: a hook is switched off by name
    each alone:
      - {write: .gemini/settings.json, content: '{"hooksConfig": {"disabled": ["guard"]}}', effects: [removes-check guard at 1]}
      - {write: .pre-commit-config.yaml, content: "ci: {skip: [gitleaks]}", effects: [removes-check gitleaks at 1]}

  - name: pre-commit's hooks and repositories
    before:
      .pre-commit-config.yaml: |
        repos:
          - repo: https://github.com/acme/hooks
            rev: v1.0.0
            hooks:
              - id: ruff
              - id: check-yaml
    each alone:
      - {edit: &p .pre-commit-config.yaml, replace: "- id: check-yaml", with: "", effects: [removes-check check-yaml at base 6]}
      - {edit: *p, replace: check-yaml, with: "check-yaml\n        stages: [manual]", effects: [removes-check check-yaml at 7]}
      - {edit: *p, replace: v1.0.0, with: main, effects: [new-source github.com/acme/hooks (was pinned by version) at 2]}
      - {edit: *p, replace: v1.0.0, with: v2.0.0, expect: high from pre-commit, findings: [repos.rev bumps github.com/acme/hooks at 3], effects: []}

  - name: other hook managers
    before:
      lefthook.yml: |
        pre-commit:
          commands:
            lint: {run: make lint}
          jobs:
            - {name: secrets, run: scan}
      package.json: '{"simple-git-hooks": {"pre-push": "make test", "preserveUnused": true}}'
      .huskyrc: '{"hooks": {"commit-msg": "check"}}'
    each alone:
      - {edit: lefthook.yml, replace: "lint: {run: make lint}", with: "", effects: [removes-check lint at base 3]}
      - {edit: lefthook.yml, replace: "run: scan", with: "run: scan, skip: true", effects: [removes-check secrets at 5]}
      - {edit: lefthook.yml, replace: "pre-commit:", with: "pre-commit:\n  skip: true", effects: [removes-check lint at 2, removes-check secrets at 2]}
      - {edit: lefthook.yml, replace: "run: scan", with: "run: scan, skip: [merge]", effects: []}
      - {edit: package.json, replace: '"pre-push": "make test", ', with: "", effects: [removes-check pre-push at base 1]}
      - {delete: .huskyrc, effects: [removes-check commit-msg at base 1]}

  - name: files that are hooks
    before: &files
      .githooks/pre-commit: {executable: "#!/bin/sh\nmake lint\n"}
      .githooks/common.sh: echo hi
      .husky/pre-push: {executable: "make test\n"}
      .claude/hooks/guard.sh: echo hi
    each alone:
      - {delete: .githooks/pre-commit, effects: [removes-check pre-commit at base 1]}
      - {write: .githooks/pre-commit, content: "#!/bin/sh\nmake lint\n", effects: [removes-check pre-commit at base 1]}
      - {write: .husky/pre-push, content: "# make test\n", effects: [removes-check pre-push at base 1]}
      - {write: .husky/pre-push, content: "exit 0\nmake test\n", effects: [removes-check pre-push at base 1]}
      - {delete: .claude/hooks/guard.sh, effects: [removes-check guard.sh at base 1]}
      - {write: .husky/pre-push, content: "make test\n", effects: []}
      - {delete: .githooks/common.sh, effects: []}

  - name: hooks that move or are renamed
    before: *files
    changes:
      - {delete: .githooks/pre-commit, effects: []}
      - {write: .husky/pre-commit, content: make lint, expect: high from git-hooks}
      - {delete: .claude/hooks/guard.sh, effects: []}
      - {write: .claude/hooks/check.py, content: print(1), expect: critical from agent-hook-scripts}
