matches: [.codex/environments/environment.toml]
does not match: [environments/dev.toml]
