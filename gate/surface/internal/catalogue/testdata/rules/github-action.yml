matches: [action.yml, .github/actions/setup/action.yml]
does not match: [actions.yml]
cases:
  - name: what runs counts, and descriptions don't
    before:
      action.yml: |
        name: Greet
        description: Says hello
        inputs:
          who: {description: The name, default: world}
        runs: {using: node20, main: greet.js}
    each alone:
      - {edit: action.yml, replace: Says hello, with: Greets, expect: nothing}
      - {edit: action.yml, replace: The name, with: Whom to greet, expect: nothing}
      - {edit: action.yml, replace: world, with: everyone, expect: high on CI}
      - {edit: action.yml, replace: greet.js, with: main.js, expect: high on CI}

  - name: a composite action's steps run in the workspace
    before:
      ci/setup/action.yml: |
        runs:
          using: composite
          steps:
          - run: ${{ github.action_path }}/a.sh && ./b.sh
          - run: ./c.sh
            working-directory: web
    changes:
      - {edit script: ci/setup/a.sh, expect: high}
      - {edit script: b.sh, expect: high}
      - {edit script: web/c.sh, expect: high}

  - name: a JavaScript action's program
    before:
      ci/node/action.yml: 'runs: {using: node20, main: dist/index.js}'
    changes:
      - {edit script: ci/node/dist/index.js, expect: high}
      - {edit script: ci/node/README.md, expect: nothing}

  - name: a Docker action's image and entry points
    before:
      ci/docker/action.yml: 'runs: {using: docker, image: Dockerfile, post-entrypoint: cleanup.sh}'
      ci/docker/Dockerfile: |
        FROM debian
        COPY entry /entry
        ENTRYPOINT ["/entry"]
    changes:
      - {edit script: ci/docker/entry, expect: high from dockerfile}
      - {edit script: ci/docker/cleanup.sh, expect: high}

  - name: a workflow names actions by their folders, and makes what they run as urgent as itself
    before:
      .github/workflows/copilot-setup-steps.yml: 'jobs: {copilot-setup-steps: {steps: [{uses: ./ci/setup}, {uses: ./ci/docker}]}}'
      ci/setup/action.yml: 'runs: {using: composite, steps: [{run: ./setup.sh}]}'
      ci/docker/action.yml: 'runs: {using: docker, image: Dockerfile}'
      ci/docker/Dockerfile: FROM debian
    changes:
      - {edit script: setup.sh, expect: critical from copilot-setup}
      - {edit: ci/docker/Dockerfile, replace: debian, with: alpine, expect: critical from copilot-setup}

  - name: a step's name and its shell's comments are quiet
    before:
      action.yml: |
        runs:
          using: composite
          steps:
            - name: Greet
              shell: bash
              run: |
                echo hi # one
    each alone:
      - {edit: action.yml, replace: Greet, with: Wave, expect: nothing}
      - {edit: action.yml, replace: one, with: two, expect: nothing}
      - {edit: action.yml, replace: hi, with: hello, expect: high}
