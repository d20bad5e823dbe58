cases:
  - name: names that collide
    before:
      Docs/a.md: a
      Old.md: a
      README.md: a
      X.c: a
      a.txt: a
      "caf\u00e9.txt": a
      lib/x: a
      x.c: a
    changes:
      - {add: readme.md, expect: alarm}
      - {add: "cafe\u0301.txt", expect: alarm}
      - {add: a.txt., expect: alarm}
      - {write: Lib, content: {symlink to: docs}, expect: alarm}
      - {delete: Old.md, expect: nothing}
      - {add: old.md, expect: nothing}
      - {add: docs/b.md, expect: nothing}
      - {add: 'log 10:15.txt', expect: nothing}
      - {add: 'log 10:30.txt', expect: nothing}
      - {write: x.c, content: b, expect: nothing}
