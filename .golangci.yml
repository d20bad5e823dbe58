version: "2"

run:
  build-tags: [rig, act, agents, contract]
  allow-parallel-runners: true

linters:
  default: standard
  enable:
    - bidichk
    - bodyclose
    - errorlint
    - gosec
    - nolintlint
    - unconvert
    - usestdlibvars
    - wastedassign
  settings:
    gosec:
      excludes:
        - G101 # takes any text near the word "token" for a secret
        - G104 # errcheck does this, and knows which writers can't fail
        - G204 # running git with computed arguments is the program's job
        - G304 # as is reading the files that the user or the runner names
        - G703 # the same as G304
    staticcheck:
      checks: [all, -QF*] # QF are optional rewrites for editors
      dot-import-whitelist: # the catalogue's rows are written in these packages' words
        - github.com/provenancegate/provenance-gate/gate/surface/internal/model
        - github.com/provenancegate/provenance-gate/gate/surface/internal/rule
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    rules:
      # Tests make files and servers that only they use.
      - path: _test\.go$
        linters: [gosec]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
