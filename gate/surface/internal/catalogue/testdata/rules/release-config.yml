matches: [.goreleaser.yaml]
does not match: [release.md]
cases:
  - name: hooks and commands count, and the changelog doesn't
    each alone:
      - {write: .goreleaser.yml, content: 'before: {hooks: [echo hi]}', expect: high on release}
      - {write: .goreleaser.yml, content: 'changelog: {sort: asc}', expect: nothing}
      - {write: .readthedocs.yaml, content: 'build: {commands: [echo hi]}', expect: high on release}

  - name: GoReleaser's hooks and publishers
    before:
      .goreleaser.yml: |
        before:
          hooks:
          - ./prepare.sh
          - go mod tidy
        publishers:
        - {name: mirror, cmd: ./publish.sh}
    changes:
      - {edit script: prepare.sh, expect: high}
      - {edit script: publish.sh, expect: high}

  - name: semantic-release's local plugin
    before:
      .releaserc: '{"plugins": ["@semantic-release/github", "./release/notes.js"]}'
    changes:
      - {edit script: release/notes.js, expect: high}

  - name: the configuration that Read the Docs builds with
    before:
      .readthedocs.yaml: 'sphinx: {configuration: handbook/conf.py}'
    each alone:
      - {edit script: handbook/conf.py, expect: high}
      - {edit script: app/conf.py, expect: nothing}
      - {edit: .readthedocs.yaml, replace: handbook, with: app, expect: high}
