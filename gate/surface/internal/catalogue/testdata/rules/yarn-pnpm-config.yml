matches: [.yarnrc.yml, pnpm-workspace.yaml]
does not match: [yarn.yml]
cases:
  - name: a second setting on a line of Yarn's
    changes:
      - {write: .yarnrc, content: 'a "b" yarn-path "./a.js"', expect: high}

  - name: Yarn's release and pnpm's allowed builds count
    changes:
      - {write: .yarnrc, content: 'yarn-path "./x.js"', expect: high}
      - {write: .yarnrc.yml, content: "nodeLinker: pnp\nenableTelemetry: false", expect: nothing}
      - {write: pnpm-workspace.yaml, content: 'packages: [a]', expect: nothing}
      - {write: a/pnpm-workspace.yaml, content: 'dangerouslyAllowAllBuilds: true', expect: high}

  - name: YAML spellings
    before:
      a/compose.yaml: |-
        x-base: &base
          image: debian
        services:
          a:
            <<: *base
      b/compose.yaml: |-
        services:
          a: {image: debian}
          b: {image: debian}
    changes:
      - edit: a/compose.yaml
        replace: "debian\nservices"
        with: "debian\n  privileged: true\nservices"
        expect: high from compose
        findings: ['services.a.privileged added at 3']
      - {write: b/compose.yaml, content: "services:\n  a: &a\n    image: 'debian'\n  b: *a", expect: nothing}
      - {write: .yarnrc.yml, content: "nodeLinker: pnp\n---\nyarnPath: x.js", expect: high}
      - {write: a/.yarnrc.yml, content: '"yarn\x50ath": x.js', expect: high}
      - {write: b/.yarnrc.yml, content: "a: &k yarnPath\n*k : x.js", expect: high}
      - {write: c/.yarnrc.yml, content: '<<: [{a: b}, {yarnPath: x.js}]', expect: high}
      - {write: d/.yarnrc.yml, content: "a: |\n  yarnPath: x.js", expect: nothing}

  - name: the release that Yarn runs
    before:
      .yarnrc.yml: 'yarnPath: tools/yarn.js'
    changes:
      - {edit script: tools/yarn.js, expect: high}

  - name: a new project's ordinary files
    changes:
      - {write: .yarnrc.yml, content: 'compressionLevel: 0', expect: nothing}
      - {write: Pulumi.dev.yaml, content: 'config: {}', expect: nothing}

  - name: a catalog's new package counts, and its new version doesn't
    before:
      pnpm-workspace.yaml: 'catalog: {a: ^1.0.0}'
    each alone:
      - {write: pnpm-workspace.yaml, content: 'catalog: {a: ^1.0.0, b: ^1.0.0}', expect: medium}
      - {write: pnpm-workspace.yaml, content: 'catalog: {a: ^2.0.0}', expect: nothing}

  - name: a module that Node options load
    before:
      pnpm-workspace.yaml: 'nodeOptions: --require ./tools/preload.js'
    changes:
      - {edit script: tools/preload.js, expect: high}

  - name: packages that take in an existing package
    before:
      web/pnpm-workspace.yaml: 'packages: [apps/*]'
      web/tools/a/package.json: '{"scripts": {"postinstall": "echo hi"}}'
      web/docs/package.json: '{}'
    each alone:
      - {write: web/pnpm-workspace.yaml, content: 'packages: [apps/*, tools/**]', expect: high on install}
      - {write: web/pnpm-workspace.yaml, content: 'packages: ["**", "!tools/**"]', expect: nothing}
