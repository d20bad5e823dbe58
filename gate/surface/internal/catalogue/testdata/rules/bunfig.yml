matches: [bunfig.toml]
does not match: [bun.toml]
cases:
  - name: a preload counts, and coverage doesn't
    changes:
      - {write: bunfig.toml, content: "[test]\npreload = [\"./x.ts\"]", expect: high}
      - {write: a/bunfig.toml, content: "[test]\ncoverage = true", expect: nothing}

  - name: a preloaded script
    before:
      bunfig.toml: 'preload = ["./pre.ts"]'
    changes:
      - {edit script: pre.ts, expect: high}
