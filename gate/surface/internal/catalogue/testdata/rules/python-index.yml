matches: [pip.conf]
does not match: [pip.md]
cases:
  - name: an index or a channel counts, and a timeout doesn't
    changes:
      - {write: pip.conf, content: "[global]\nindex-url = https://a.example", expect: high}
      - {write: a/pip.conf, content: "[global]\ntimeout = 5", expect: nothing}
      - {write: .condarc, content: "channels:\n  - https://a.example", expect: high}
