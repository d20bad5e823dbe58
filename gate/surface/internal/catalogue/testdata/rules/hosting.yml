matches: [vercel.json]
does not match: [vercel.md]
cases:
  - name: other spellings of what loads code
    changes:
      - {write: netlify.toml, content: "[build.environment]\nNODE_OPTIONS = \"-r ./a.js\"", expect: high}
      - {write: a/netlify.toml, content: "[build.environment]\nNODE_VERSION = \"22\"", expect: nothing}

  - name: CI and deployment
    changes:
      - {write: vercel.json, content: '{"cleanUrls": true}', expect: nothing}
      - {write: netlify.toml, content: "[build]\ncommand = \"echo hi\"", expect: high}
      - {write: firebase.json, content: '{"hosting": {"predeploy": ["echo hi"]}}', expect: high}

  - name: hook managers and containers
    before:
      netlify.toml: "[build]\ncommand = \"node p.js\"\npublish = \"q.js\""
    changes:
      - {edit script: p.js, expect: high}
      - {edit script: q.js, expect: nothing}

  - name: a new project's ordinary files
    changes:
      - {write: fly.toml, content: "app = \"a\"\nprimary_region = \"ams\"", expect: nothing}
      - {write: wrangler.toml, content: "name = \"a\"\nmain = \"src/a.js\"", expect: nothing}
