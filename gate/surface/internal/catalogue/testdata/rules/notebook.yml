matches: [analysis.ipynb]
does not match: [analysis.py]
cases:
  - name: linters, test runners and notebooks
    changes:
      - {write: a.ipynb, content: '{"cells": [{"source": ["x = 1\n", "x != 2"]}]}', expect: nothing}
      - {write: b.ipynb, content: '{"cells": [{"source": ["x = 1\n", "!echo hi"]}]}', expect: medium}
