matches: [vite.config.ts, .babelrc]
does not match: [src/config.ts]
cases:
  - name: build tools
    changes:
      - {add: vite.config.ts, expect: high}
      - {write: .babelrc, content: '{"plugins": ["x"]}', expect: high}
      - {write: a/.babelrc, content: '{"comments": false}', expect: nothing}

  - name: scripts that import their neighbours
    before:
      conftest.py: 'import models'
      demo/__init__.py: "\n"
      server.js: 'require(''./db'')'
      vite.config.ts: |-
        import p from './plugins/p'
        import t from './src/theme'
    changes:
      - {edit script: plugins/p.ts, expect: high}
      - {edit script: src/theme.ts, expect: nothing}
