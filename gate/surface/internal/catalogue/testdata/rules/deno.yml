matches: [deno.json]
does not match: [deno.lock]
cases:
  - name: a new version of a package's subpath
    before:
      deno.json: '{"imports": {"a": "npm:b@1.0.0/c"}}'
    changes:
      - {write: deno.json, content: '{"imports": {"a": "npm:b@1.1.0/c"}}', expect: nothing}

  - name: tasks and imports count, and formatting doesn't
    changes:
      - {write: deno.json, content: '{"fmt": {"lineWidth": 80}}', expect: nothing}
      - {write: a/deno.json, content: '{"tasks": {"a": "echo hi"}}', expect: high}
      - {write: b/deno.json, content: '{"imports": {"@std/path": "jsr:@std/path@1"}}', expect: medium}

  - name: the scripts of tasks, and lint plugins
    before:
      deno.json: '{"tasks": {"gen": "deno run tools/gen.ts"}, "lint": {"plugins": ["./tools/lint.ts"]}}'
    changes:
      - {edit script: tools/gen.ts, expect: high on build}
      - {edit script: tools/lint.ts, expect: high}

  - name: a task that runs on entering the folder, and the task that it depends on
    before:
      .envrc: deno task setup
      deno.json: |
        {"tasks": {
          "setup": {"command": "echo hi", "dependencies": ["gen"]},
          "gen": "deno run tools/gen.ts",
          "docs": "deno run tools/docs.ts"}}
    changes:
      - {edit script: tools/gen.ts, expect: critical from direnv}
      - {edit script: tools/docs.ts, expect: high}
