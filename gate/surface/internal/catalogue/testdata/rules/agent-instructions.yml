matches: [CLAUDE.md, services/api/AGENTS.md, .cursorrules]
does not match: [docs/agents-guide.md]
cases:
  - name: new instructions count, and new line endings do not
    before:
      GEMINI.md: "one\ntwo\n"
    changes:
      - {add: AGENTS.md, expect: medium}
      - {add: a/b/CLAUDE.md, expect: medium}
      - {write: GEMINI.md, content: "one\r\ntwo\r\n", expect: nothing}
      - {add: AmazonQ.md, expect: medium}

  - name: text that needs its invisible characters
    before:
      d/AGENTS.md: "a\u200bb"
    changes:
      - write: a/AGENTS.md
        content: "\ufeffHi \U0001f469\u200d\U0001f4bb \u2764\ufe0f\u200d\U0001f525 \u26a0\ufe0f 1\ufe0f\u20e3 \U0001f469\U0001f3fd\u200d\U0001f52c"
        expect: medium
      - write: b/AGENTS.md
        content: "\u0645\u06cc\u200c\u062e\u0648\u0627\u0647\u0645 \u0915\u094d\u200d\u0937 \u05e9\u05dc\u05d5\u05dd\u200f"
        expect: medium
      - {write: c/AGENTS.md, content: "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f", expect: medium}
      - {write: d/AGENTS.md, content: "more\na\u200bb c", expect: medium}

  - name: instruction imports
    before:
      CLAUDE.md: |-
        See @docs/style.md, and docs/plain.md.
        Mail a@docs/mail.md
        `@docs/code.md`
        ```
        @docs/fenced.md
        ```
        Run ./setup.sh
      docs/style.md: '@more.md'
    changes:
      - {edit script: docs/more.md, expect: medium, findings: ['imported by CLAUDE.md via CLAUDE.md > docs/style.md']}
      - {edit script: docs/plain.md, expect: nothing}
      - {edit script: docs/mail.md, expect: nothing}
      - {edit script: docs/code.md, expect: nothing}
      - {edit script: docs/fenced.md, expect: nothing}
      - {edit script: setup.sh, expect: nothing}

  - name: instructions behind a symbolic link
    before:
      CLAUDE.md: {symlink to: docs/guide.md}
    changes:
      - {edit script: docs/guide.md, expect: medium, findings: ['file changed via CLAUDE.md']}

  - name: an agent reads the comments of a script that its instructions import
    before:
      CLAUDE.md: "@docs/example"
      docs/example: "#!/bin/sh\n# one\necho hi\n"
    changes:
      - {edit: docs/example, replace: one, with: two, expect: medium}
