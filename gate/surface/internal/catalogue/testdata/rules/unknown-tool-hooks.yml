matches: [.acme/hooks/start, .acme/hooks/start/10-hello.sh, .acme/plugins/hello.ts, .acme/hooks.yml, .acme/mcp.json, .acme/setup.sh]
does not match: [src/hooks/start.js, .acme/hooks/README.md, .acme/hooks/start.sample, .claude/hooks/start.sh]
cases:
  - name: a hook, and what it runs
    before:
      .acme/hooks/start: "#!/bin/sh\n./tools/a.sh\n"
    each alone:
      - {edit script: .acme/hooks/start, expect: high}
      - {edit script: tools/a.sh, expect: high}
