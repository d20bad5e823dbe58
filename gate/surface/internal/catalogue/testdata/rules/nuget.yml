matches: [NuGet.Config]
does not match: [globals.json]
cases:
  - name: Rust, Go and others
    changes:
      - write: nuget.config
        content: '<configuration><packageSources><add key="a" value="x"/></packageSources></configuration>'
        expect: high
      - {write: global.json, content: '{"sdk": {"version": "8.0.1"}}', expect: nothing}
