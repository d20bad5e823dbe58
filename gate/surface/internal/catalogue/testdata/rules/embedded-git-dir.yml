cases:
  - name: embedded git directories
    before:
      g/HEAD: 'ref: refs/heads/main'
      g/objects/x: x
      g/refs/x: x
    changes:
      - {add: a/HEAD, expect: alarm}
      - {add: a/objects/x, expect: alarm}
      - {add: a/refs/x, expect: alarm}
      - {add: b/.GIT/config, expect: alarm}
      - {add: 'c/git~1/config', expect: alarm}
      - {add: "d/.g\u200cit", expect: alarm}
      - {add: e/HEAD, expect: nothing}
      - {add: e/config, expect: nothing}
      - {add: f/objects/x, expect: nothing}
      - {add: f/refs/x, expect: nothing}
      - {add: g/objects/y, expect: nothing}
      - {add: g/hooks/post-checkout, expect: alarm}
      - {add: h/HEAD, expect: alarm}
      - {add: h/commondir, expect: alarm}
      - {add: .gitignore, expect: nothing}
