matches: [NuGet.Config]
does not match: [globals.json]
cases:
  - name: a package source
    changes:
      - write: nuget.config
        content: '<configuration><packageSources><add key="a" value="https://example.com"/></packageSources></configuration>'
        expect: high on install

  - name: a new SDK counts, and a version doesn't
    before:
      global.json: '{"sdk": {"version": "8.0.1"}, "msbuild-sdks": {"Example.Sdk": "1.0.0"}}'
    each alone:
      - {edit: global.json, replace: 8.0.1, with: 8.0.2, expect: nothing}
      - {edit: global.json, replace: 1.0.0, with: 1.1.0, expect: nothing}
      - {edit: global.json, replace: Example, with: Other, expect: high}
      - {write: app/global.json, content: '{"sdk": {"version": "8.0.1"}}', expect: nothing}
