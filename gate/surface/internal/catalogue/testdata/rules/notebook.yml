matches: [analysis.ipynb]
does not match: [analysis.py]
cases:
  - name: a shell escape counts, and Python doesn't
    changes:
      - {write: a.ipynb, content: '{"cells": [{"source": ["x = 1\n", "x != 2"]}]}', expect: nothing}
      - {write: b.ipynb, content: '{"cells": [{"source": ["x = 1\n", "!echo hi"]}]}', expect: medium}

  - name: a script in saved output counts, and a table doesn't
    each alone:
      - {write: a.ipynb, content: '{"cells": [{"outputs": [{"data": {"application/javascript": "console.log(1)"}}]}]}', expect: medium}
      - {write: a.ipynb, content: '{"cells": [{"outputs": [{"data": {"text/html": "<script>console.log(1)</script>"}}]}]}', expect: medium}
      - {write: a.ipynb, content: '{"cells": [{"outputs": [{"data": {"text/html": "<table></table>"}}]}]}', expect: nothing}
