matches: [hook.pth]
does not match: [model.pt]
cases:
  - name: an import line counts, and a path or a model's weights don't
    changes:
      - {write: a.pth, content: 'import os', expect: critical}
      - {write: tab.pth, content: "import\tos", expect: critical}
      - {write: c.pth, content: "x\fimport os", expect: critical}
      - {write: b.pth, content: ../src, expect: nothing}
      - {write: weights.pth, content: "PK\x03\x04\x00\x00", expect: nothing}
