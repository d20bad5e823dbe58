matches: [.rulesync/hooks.json]
does not match: [ruler/a.md]
