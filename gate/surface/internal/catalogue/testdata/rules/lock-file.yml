matches: [package-lock.json, Cargo.lock]
does not match: [go.sum, node_modules/a/yarn.lock]
cases:
  - name: addresses that only seem to lead to the usual registry
    changes:
      - {write: a/package-lock.json, content: '{"packages": {"node_modules/a": {"resolved": "https:a.example/a.tgz"}}}', expect: medium}
      - write: b/package-lock.json
        content: '{"packages": {"node_modules/a": {"resolved": "https://registry.npmjs.org,@a.example/a.tgz"}}}'
        expect: medium
      - {write: c/package-lock.json, content: '{"packages": {"node_modules/a": {"resolved": "b/c"}}}', expect: medium}
      - {write: d/package-lock.json, content: '{"packages": {"node_modules/a": {"resolved": "gitlab:b/c"}}}', expect: medium}
      - {write: e/package-lock.json, content: '{"packages": {"node_modules/a": {"resolved": "file:a.tgz"}}}', expect: medium}
      - write: f/package-lock.json
        content: '{"packages": {"node_modules/a": {"resolved": "packages/a", "link": true}}}'
        expect: nothing
      - write: yarn.lock
        content: |
          a@^1:
            dependencies:
              "@b/http": "npm:^1"
              node-http: ^1
        expect: nothing

  - name: an address that climbs out of a known repository
    before:
      yarn.lock: |
        a@1:
          resolved "https://codeload.github.com/a/b/tar.gz/1"
    changes:
      - {edit: yarn.lock, replace: b/tar.gz, with: b/../../c/d/tar.gz, expect: medium}

  - name: a new source or install script counts, and the usual registry doesn't
    before:
      package-lock.json: '{"packages": {"node_modules/a": {"resolved": "https://registry.npmjs.org/a/-/a-1.tgz", "hasInstallScript": true}}}'
    changes:
      - edit: package-lock.json
        replace: '1.tgz", "hasInstallScript": true'
        with: '2.tgz", "hasInstallScript": true}, "node_modules/@s/b": {"resolved": "https://registry.npmjs.org/@s/b/-/b-1.tgz", "funding": {"url": "https://b.example"}'
        expect: nothing
      - write: a/package-lock.json
        content: '{"packages": {"node_modules/a": {"resolved": "https://SECRET.example/a/-/a-1.tgz"}}}'
        expect: medium
      - {write: b/package-lock.json, content: '{"packages": {"node_modules/a": {"hasInstallScript": true}}}', expect: medium}
      - write: c/package-lock.json
        content: '{"packages": {"node_modules/a": {"resolved": "https://registry.npmjs.org/b/-/b-1.tgz"}}}'
        expect: medium
      - write: yarn.lock
        content: |-
          # yarn lockfile v1
          "a@>=1":
            resolved "https://registry.yarnpkg.com/a/-/a-1.tgz#ab"
        expect: nothing
      - write: a/yarn.lock
        content: |-
          a@1:
            resolved "https://registry.yarnpkg.com@a.example/a.tgz"
        expect: medium
      - write: pnpm-lock.yaml
        content: |-
          packages:
            a@1:
              resolution: {tarball: 'https://codeload.github.com/a/b/tar.gz/1'}
        expect: medium
      - write: Cargo.lock
        content: |-
          version = 4
          [[package]]
          name = "a"
          source = "registry+https://github.com/rust-lang/crates.io-index"
        expect: nothing
      - write: a/Cargo.lock
        content: |-
          [[package]]
          name = "a"
          source = "git+https://github.com/a/b#1"
        expect: medium
      - write: uv.lock
        content: |-
          version = 1
          [[package]]
          source = { registry = "https://pypi.org/simple" }
          wheels = [{ url = "https://files.pythonhosted.org/a.whl" }]
        expect: nothing
      - write: Gemfile.lock
        content: |-
          GEM
            remote: https://rubygems.org/
            specs:
              a (1.0)
        expect: nothing
      - {write: a/Gemfile.lock, content: "GIT\n  remote: https://github.com/a/b.git", expect: medium}
      - {add: go.sum, expect: nothing}
