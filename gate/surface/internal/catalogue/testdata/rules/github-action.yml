matches: [action.yml, .github/actions/setup/action.yml]
does not match: [actions.yml]
cases:
  - name: CI and deployment
    before:
      action.yml: |-
        name: A
        description: a
        runs: {using: node20, main: a.js}
    changes:
      - {edit: action.yml, replace: ' a', with: ' b', expect: nothing}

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
      ci/node/action.yml: 'runs: {using: node20, main: dist/index.js}'
      ci/setup/action.yml: |-
        runs:
          using: composite
          steps:
          - run: ${{ github.action_path }}/a.sh && ./b.sh
    changes:
      - {edit script: ci/setup/a.sh, expect: high}
      - {edit script: b.sh, expect: high}
      - {edit script: ci/node/dist/index.js, expect: high}
      - {edit script: ci/node/README.md, expect: nothing}
