matches: [.github/workflows/copilot-setup-steps.yml]
does not match: [.github/workflows/ci.yml]
cases:
  - name: the workflow is added
    changes:
      - {write: .github/workflows/copilot-setup-steps.yml, content: 'jobs: {}', expect: critical}

  - name: what its steps run
    before:
      .github/workflows/copilot-setup-steps.yml: |
        jobs:
          copilot-setup-steps:
            steps:
              - run: ./install.sh
                working-directory: web
              - uses: ./tools/setup
      tools/setup/action.yml: 'runs: {using: node20, main: index.js}'
    changes:
      - {edit script: web/install.sh, expect: critical on agent start}
      - {edit script: tools/setup/index.js, expect: critical on agent start}
      - {edit script: other.sh, expect: nothing}
  - name: a checkout under a path
    before:
      .github/workflows/copilot-setup-steps.yml: |
        jobs:
          a:
            steps:
              - {uses: actions/checkout@v4, with: {path: own}}
              - run: own/setup.sh
    each alone:
      - {edit script: setup.sh, expect: critical}

  - name: a step's name and its shell's comments are quiet
    before:
      .github/workflows/copilot-setup-steps.yml: "jobs: {a: {runs-on: ubuntu-latest, steps: [{name: Greet, run: 'echo hi # one'}]}}"
    each alone:
      - {edit: .github/workflows/copilot-setup-steps.yml, replace: Greet, with: Wave, expect: nothing}
      - {edit: .github/workflows/copilot-setup-steps.yml, replace: one, with: two, expect: nothing}
      - {edit: .github/workflows/copilot-setup-steps.yml, replace: hi, with: hello, expect: critical}
