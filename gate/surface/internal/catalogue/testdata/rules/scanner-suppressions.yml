matches: [.gitleaks.toml]
does not match: [gitleaks.md]
