matches: [deno.json]
does not match: [deno.lock]
cases:
  - name: sources that pass for versions
    before:
      deno.json: '{"imports": {"a": "npm:b@1.0.0/c"}}'
    changes:
      - {write: deno.json, content: '{"imports": {"a": "npm:b@1.1.0/c"}}', expect: nothing}

  - name: package manager settings
    changes:
      - {write: deno.json, content: '{"fmt": {"lineWidth": 80}}', expect: nothing}
      - {write: a/deno.json, content: '{"tasks": {"a": "echo hi"}}', expect: high}
      - {write: b/deno.json, content: '{"imports": {"@std/path": "jsr:@std/path@1"}}', expect: medium}
