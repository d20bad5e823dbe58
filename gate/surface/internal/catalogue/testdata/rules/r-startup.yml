matches: [.Rprofile]
does not match: [analysis.R]
cases:
  - name: linters, test runners and notebooks
    changes:
      - {add: .Renviron, expect: critical}

  - name: other languages' includes
    before:
      .Rprofile: 'source("tools/init.R")'
    changes:
      - {edit script: tools/init.R, expect: critical}
