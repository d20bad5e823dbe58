matches: [.config/dotnet-tools.json]
does not match: [tools.json]
cases:
  - name: a new tool counts, and a version doesn't
    before:
      .config/dotnet-tools.json: '{"version": 1, "tools": {"dotnet-ef": {"version": "8.0.0", "commands": ["dotnet-ef"]}}}'
    each alone:
      - {edit: .config/dotnet-tools.json, replace: 8.0.0, with: 8.0.1, expect: nothing}
      - {edit: .config/dotnet-tools.json, replace: dotnet-ef, with: example-tool, expect: high on install}
