matches: [.config/dotnet-tools.json]
does not match: [tools.json]
