matches: [bunfig.toml]
does not match: [bun.toml]
cases:
  - name: package manager settings
    changes:
      - {write: bunfig.toml, content: "[test]\npreload = [\"./x.ts\"]", expect: high}
      - {write: a/bunfig.toml, content: "[test]\ncoverage = true", expect: nothing}

  - name: keys that name code
    before:
      bunfig.toml: 'preload = ["./pre.ts"]'
    changes:
      - {edit script: pre.ts, expect: high}
