matches: [App.csproj, Directory.Build.props]
does not match: [props.ts]
cases:
  - name: other spellings of what loads code
    changes:
      - {write: A.csproj, content: '<Project><PropertyGroup><RunArguments>a</RunArguments></PropertyGroup></Project>', expect: high}

  - name: build tools
    before:
      A.csproj: '<Project Sdk="Microsoft.NET.Sdk"><ItemGroup><PackageReference Include="A" Version="1"/></ItemGroup></Project>'
    changes:
      - {edit: A.csproj, replace: '1', with: '2', expect: nothing}
      - {write: B.csproj, content: '<Project><ItemGroup><PackageReference Include="A" Version="1"/></ItemGroup></Project>', expect: medium}
      - write: Directory.Build.props
        content: '<Project><PropertyGroup><PreBuildEvent>echo hi</PreBuildEvent></PropertyGroup></Project>'
        expect: high

  - name: a second package, where both are written as tables
    before:
      A.csproj: '<Project><ItemGroup><PackageReference Include="a" Version="1"/></ItemGroup></Project>'
      B.csproj: '<Project><ItemGroup><PackageReference Include="a" Version="1"/></ItemGroup></Project>'
    changes:
      - {edit: A.csproj, replace: '/><', with: '/><PackageReference Include="b" Version="1"/><', expect: medium}
      - {edit: B.csproj, replace: '"a', with: '"b', expect: medium}

  - name: a package's table gains a harmless field
    before:
      A.csproj: '<Project><ItemGroup><PackageReference Include="a" Version="1"/></ItemGroup></Project>'
    changes:
      - {edit: A.csproj, replace: '1', with: '2" PrivateAssets="all', expect: nothing}

  - name: keys that name code
    before:
      A.csproj: '<Project><Target Name="A"><Exec Command="tools\build.cmd"/></Target></Project>'
    changes:
      - {edit script: tools/build.cmd, expect: high}

  - name: a new project's ordinary files
    changes:
      - write: A.csproj
        content: '<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><Nullable>enable</Nullable></PropertyGroup><ItemGroup><Compile Include="Target.cs"/></ItemGroup></Project>'
        expect: nothing
