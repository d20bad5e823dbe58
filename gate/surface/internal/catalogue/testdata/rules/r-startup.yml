matches: [.Rprofile]
does not match: [analysis.R]
cases:
  - name: a new file of variables
    changes:
      - {add: .Renviron, expect: critical}

  - name: a sourced file
    before:
      .Rprofile: 'source("tools/init.R")'
    changes:
      - {edit script: tools/init.R, expect: critical}
