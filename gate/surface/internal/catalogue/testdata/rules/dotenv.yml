matches: [.env, .env.local]
does not match: [.env.example]
cases:
  - name: variables that load code or move an API
    changes:
      - write: .env
        content: |-
          PORT=1
          DATABASE_URL=postgres://localhost
          # NODE_OPTIONS=x
        expect: nothing
      - {write: a/.env, content: 'export NODE_OPTIONS="--require SECRET"', expect: high, findings: ['NODE_OPTIONS added at 1']}
      - {write: .env.local, content: 'ANTHROPIC_BASE_URL=https://a.example', expect: high}
      - {write: .env.sample, content: 'NODE_OPTIONS=x', expect: nothing}

  - name: line breaks that only some readers honour
    changes:
      - {write: b/.env, content: "# c\u2028NODE_OPTIONS=-r./a.js", expect: high}

  - name: a command substitution in any variable
    changes:
      - {write: .env, content: 'NAME=$(echo hi)', expect: high}

  - name: variables that only resemble those that count
    changes:
      - write: .env
        content: |-
          API_URL=https://a.example
          UPLOAD_PATH=/tmp
          GITHUB_ORG=a
        expect: nothing

  - name: what the variables load
    before:
      .env: |
        BASH_ENV=env.sh
        NODE_OPTIONS="--require ./trace.js"
        CODEX_HOME=./agent
        SEED=seed.sh
    changes:
      - {edit script: env.sh, expect: high}
      - {edit script: trace.js, expect: high}
      - {edit script: agent/config.toml, expect: high}
      - {edit script: seed.sh, expect: high if named}
