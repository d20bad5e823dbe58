matches: [.github/workflows/ci.yml]
does not match: [src/workflows/order.yml, docs/.github/workflows/ci.yml]
cases:
  - name: CI and deployment
    before:
      .github/workflows/b.yml: "on: push\njobs:\n  a:\n    steps:\n    - uses: a/b@v1"
      .github/workflows/ci.yml: "on: push\njobs:\n  a:\n    steps:\n    - run: echo hi"
    changes:
      - {edit: .github/workflows/ci.yml, replace: 'on: push', with: "# Tests\non: \"push\"", expect: nothing}
      - {edit: .github/workflows/b.yml, replace: v1, with: v2, expect: high, findings: ['jobs.a.steps.uses changed at 5']}

  - name: modules and packages
    before:
      .github/workflows/ci.yml: |-
        jobs:
          a:
            steps:
            - run: python -m tools.release && go run ./cmd/gen -o x && go run hack/a.go
    changes:
      - {edit script: tools/release.py, expect: high, findings: ['run by jobs.a via .github/workflows/ci.yml']}
      - {edit script: tools/__init__.py, expect: high}
      - {edit script: tools/other.py, expect: nothing}
      - {edit script: cmd/gen/main.go, expect: high}
      - {edit script: cmd/gen/main_test.go, expect: nothing}
      - {edit script: cmd/app/main.go, expect: nothing}
      - {edit script: hack/a.go, expect: high}
      - {edit script: hack/b.go, expect: nothing}

  - name: working directories
    before:
      .github/workflows/ci.yml: |-
        env: {SCRIPT: e.sh}
        jobs:
          a:
            defaults: {run: {working-directory: web}}
            steps:
            - run: ./a.sh
            - run: ./b.sh
              working-directory: api
            - run: (cd sub && ./c.sh); ${{ github.workspace }}/d.sh; bash $SCRIPT
    changes:
      - {edit script: web/a.sh, expect: high}
      - {edit script: a.sh, expect: nothing}
      - {edit script: api/b.sh, expect: high}
      - {edit script: web/b.sh, expect: nothing}
      - {edit script: web/sub/c.sh, expect: high}
      - {edit script: web/c.sh, expect: nothing}
      - {edit script: d.sh, expect: high}
      - {edit script: web/e.sh, expect: high}

  - name: local actions
    before:
      .github/workflows/ci.yml: |-
        jobs:
          a:
            steps:
            - uses: ./ci/setup
            - uses: actions/github-script@v7
              with:
                script: require('./ci/comment.js')()
      ci/docker/action.yml: 'runs: {using: docker, image: Dockerfile}'
    changes:
      - {edit script: ci/comment.js, expect: high}

  - name: pipelines
    before:
      .github/workflows/ci.yml: |-
        defaults:
          run:
            working-directory: ./app
        jobs:
          a:
            steps:
            - name: scripts/name.sh
              if: hashFiles('scripts/if.sh')
              run: |
                chmod +x ./a.sh
                ./a.sh ${{ github.sha }} \
                  b.sh
                make -j 4 gen
            - uses: actions/upload-artifact@v4
              with: {path: scripts/up.sh}
            - run: '& .\c.ps1'
              shell: pwsh
            - run: bash "$GITHUB_WORKSPACE/scripts/d.sh"
            - run: ../scripts/${{ matrix.os }}-e.sh
    changes:
      - {edit script: app/a.sh, expect: high}
      - {edit script: app/b.sh, expect: nothing}
      - {edit script: app/c.ps1, expect: high}
      - {edit script: scripts/d.sh, expect: high}
      - {edit script: scripts/linux-e.sh, expect: high}
