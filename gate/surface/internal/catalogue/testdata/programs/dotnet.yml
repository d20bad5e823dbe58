- command: dotnet fsi tools/gen.fsx tools/input.fsx
  runs: [tools/gen.fsx]
  does not run: [tools/input.fsx]
