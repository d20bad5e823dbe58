matches: [.envrc, api/.envrc.local]
does not match: [.envrc.example]
cases:
  - name: variables, loops and branches
    before:
      .envrc: |-
        for f in env.d/*.sh; do . "$f"; done
        if [ -n "$CI" ]; then s=ci; else s=dev; fi
        . "./setup/$s.sh"
        . "${EXTRA:-extra.sh}"
        PATH_add bin
        source_env_if_exists local.env
        cd "$(git rev-parse --show-toplevel)"
        ./z.sh
    changes:
      - {add: env.d/new.sh, expect: critical}
      - {edit script: env.d/notes.txt, expect: nothing}
      - {edit script: setup/ci.sh, expect: critical}
      - {edit script: setup/dev.sh, expect: critical}
      - {edit script: setup/other.sh, expect: nothing}
      - {edit script: extra.sh, expect: critical}
      - {add: bin/git, expect: critical}
      - {edit script: local.env, expect: critical}
      - {edit script: z.sh, expect: critical}

  - name: added, deleted, armed and respelt targets
    before:
      .envrc: './a.sh; ./b.sh; ./c.sh; ./scripts/d.sh'
      b.sh: 'echo hi'
      c.sh: 'echo hi'
    changes:
      - {add: a.sh, expect: critical}
      - {delete: b.sh, expect: critical}
      - {write: c.sh, content: {executable: 'echo hi'}, expect: critical}
      - {add: Scripts/D.sh, expect: critical}

  - name: the reference is only in the merge base
    before:
      .envrc: ./a.sh
    changes:
      - {delete: .envrc, expect: critical}
      - {edit script: a.sh, expect: critical}

  - name: cycles end
    before:
      .envrc: '. ./a.sh'
      a.sh: 'cd sub; . $ROOT/b.sh'
      b.sh: '. $ROOT/a.sh; . $ROOT/c.sh'
    changes:
      - {edit script: c.sh, expect: critical}
      - {edit script: d.sh, expect: nothing}

  - name: a script behind a linked folder
    before:
      .envrc: ./bin/run
      bin: {symlink to: tools}
    changes:
      - {edit script: tools/run, expect: critical}
      - {edit script: tools/other, expect: nothing}

  - name: a symbolic link or a submodule above a script
    before:
      .envrc: './tools/a.sh; ./vendor/lib/b.sh'
      tools: {symlink to: old}
    changes:
      - {write: tools, content: {symlink to: new}, expect: critical}
      - {write: vendor/lib, content: {submodule at: '2'}, expect: critical}
      - {write: docs, content: {symlink to: website/docs}, expect: nothing}
      - {write: latest.md, content: {symlink to: docs/v2.md}, expect: nothing}

  - name: archives, helper crates and applied scripts
    before:
      .envrc: |-
        java -Xmx1g -jar tools/a.jar in.txt
        cargo run --manifest-path gen/Cargo.toml
        cargo xtask lint
        cargo run --manifest-path Cargo.toml
        cargo build -p web
    changes:
      - {edit script: tools/a.jar, expect: critical}
      - {edit script: in.txt, expect: nothing}
      - {edit script: gen/src/main.rs, expect: critical}
      - {edit script: xtask/src/lint/a.rs, expect: critical}
      - {edit script: src/main.rs, expect: critical}
      - {edit script: src/cart.rs, expect: nothing}
      - {edit script: web/src/main.rs, expect: nothing}

  - name: an example file is not run
    each alone:
      - {write: .envrc.example, content: 'echo hi', expect: nothing}

  - name: comments are quiet in the file and in what it runs, but not with a new mode or a hidden character
    before:
      .envrc: |
        # one
        ./setup.sh
        python3 both.sh; sh both.sh
        sh tool.js
      setup.sh: "#!/bin/sh\n# one\necho hi\n"
      both.sh: "# one\necho hi\n"
      tool.js: "// one\n"
    each alone:
      - {edit: .envrc, replace: one, with: two, expect: nothing}
      - {edit: setup.sh, replace: one, with: two, expect: nothing}
      - {edit: setup.sh, replace: one, with: "t\u202ewo", expect: alarm from hidden-text}
      - {edit: setup.sh, replace: "#!", with: "\ufeff#!", expect: critical}
      - {write: setup.sh, content: {executable: "#!/bin/sh\n# two\necho hi\n"}, expect: critical}
      - {write: .envrc, content: {executable: "./setup.sh\npython3 both.sh; sh both.sh\nsh tool.js\n"}, expect: critical}
      - {edit: both.sh, replace: one, with: two, expect: critical}
      - {edit: tool.js, replace: one, with: one; echo hi, expect: critical}
