matches: [.golangci.yml]
does not match: [golangci.md]
cases:
  - name: linters, test runners and notebooks
    changes:
      - {write: .golangci.yml, content: "linters:\n  enable: [govet]", expect: nothing}
      - write: a/.golangci.yml
        content: |-
          linters:
            settings:
              custom:
                a: {path: a.so}
        expect: high
