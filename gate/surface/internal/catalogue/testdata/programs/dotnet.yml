- command: dotnet fsi tools/gen.fsx tools/input.fsx
  runs: [tools/gen.fsx]
  names: [tools/input.fsx]

- command: dotnet script build.csx
  files: {build.csx: "#load \"steps/pack.csx\"\n#r \"lib/Sign.dll\"\n// #load \"old.csx\""}
  runs: [steps/pack.csx, lib/Sign.dll]
  does not run: [old.csx]

- command: dotnet run -c Release notes.cs && dotnet pack.cs
  files: {notes.cs: "#:project eng/Steps", eng/Steps/Steps.csproj: <Project />}
  runs: [pack.cs, eng/Steps/Sign.cs]
  does not run: [other.cs]

- command: dotnet build eng/Pack/Pack.csproj -o out && dotnet build eng/Other/Other.csproj && dotnet out/Pack.dll
  files: {eng/Pack/Pack.csproj: <Project />, eng/Other/Other.csproj: <Project />}
  runs: [eng/Pack/Program.cs]
  does not run: [eng/Other/Program.cs]

- command: nuke Pack
  files: {build/_build.csproj: <Project />}
  runs: [build/Build.cs]

- command: dotnet run Pack --project eng/Pack -- --project eng/Other
  files: {eng/Pack/Pack.csproj: <Project />, eng/Other/Other.csproj: <Project />}
  runs: [eng/Pack/Program.cs]
  does not run: [eng/Other/Program.cs]
