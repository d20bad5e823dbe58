matches: [hook.pth]
does not match: [model.pt]
cases:
  - name: Python
    changes:
      - {write: a.pth, content: 'import os', expect: critical}
      - {write: c.pth, content: "x\fimport os", expect: critical}
      - {write: b.pth, content: ../src, expect: nothing}
      - {write: weights.pth, content: "PK\x03\x04\x00\x00", expect: nothing}
