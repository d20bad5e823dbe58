matches: []
does not match: [greet/lib/hello.py]
cases:
  - name: a folder that holds only a plugin
    before:
      greet/.claude-plugin/plugin.json: '{"name": "greet"}'
    changes:
      - {add: greet/lib/hello.py, expect: medium}
      - {write: greet/references/style.md, content: 'Say hi.', expect: medium}
      - {write: greet/README.md, content: 'Says hi.', expect: nothing}
      - {write: greet/plans/next.md, content: 'Say bye too.', expect: nothing}
      - {add: other/lib/hello.py, expect: nothing}

  - name: applications that are also plugins
    before:
      .claude-plugin/plugin.json: '{"name": "shop"}'
      api/.claude-plugin/plugin.json: '{"name": "api"}'
      api/package.json: '{}'
    changes:
      - {add: src/cart.js, expect: nothing}
      - {add: api/src/cart.js, expect: nothing}

  - name: adding a package's manifest hides nothing
    before:
      greet/.claude-plugin/plugin.json: '{"name": "greet"}'
    changes:
      - {write: greet/package.json, content: '{}', expect: nothing}
      - {add: greet/lib/hello.py, expect: medium}
