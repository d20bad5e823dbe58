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

  - name: an import in UTF-16 without a mark
    changes:
      - {write: a.pth, content: {bytes with Go escapes: 'i\x00m\x00p\x00o\x00r\x00t\x00 \x00a\x00'}, expect: critical}
