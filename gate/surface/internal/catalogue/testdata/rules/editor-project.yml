matches: [.helix/languages.toml]
does not match: [languages.toml]
