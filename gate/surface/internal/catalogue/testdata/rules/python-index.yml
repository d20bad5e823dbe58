matches: [pip.conf]
does not match: [pip.md]
cases:
  - name: Python
    changes:
      - {write: pip.conf, content: "[global]\nindex-url = https://a.example", expect: high}
      - {write: a/pip.conf, content: "[global]\ntimeout = 5", expect: nothing}
      - {write: .condarc, content: "channels:\n  - https://a.example", expect: high}
