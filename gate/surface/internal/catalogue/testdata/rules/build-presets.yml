matches: [nodemon.json, buf.gen.yaml]
does not match: [projects.json]
cases:
  - name: build tools
    changes:
      - {write: nodemon.json, content: '{"exec": "echo hi"}', expect: high}
      - {write: a/nodemon.json, content: '{"ext": "js"}', expect: nothing}

  - name: other languages' includes
    before:
      app/project.json: '{"targets": {"a": {"options": {"entry": "app/main.ts", "command": "sh tools/nx.sh"}}}}'
    changes:
      - {edit script: tools/nx.sh, expect: high}
