matches: [.golangci.yml]
does not match: [golangci.md]
cases:
  - name: a custom linter counts, and a built-in one doesn't
    changes:
      - {write: .golangci.yml, content: "linters:\n  enable: [govet]", expect: nothing}
      - write: a/.golangci.yml
        content: |-
          linters:
            settings:
              custom:
                a: {path: a.so}
        expect: high

  - name: the plugin of a custom linter
    before:
      .golangci.yml: 'linters: {settings: {custom: {house: {path: tools/house.so}}}}'
    changes:
      - {edit script: tools/house.so, expect: high on lint}
