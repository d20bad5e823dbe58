- command: dotnet fsi tools/gen.fsx tools/input.fsx
  runs: [tools/gen.fsx]
  names: [tools/input.fsx]
