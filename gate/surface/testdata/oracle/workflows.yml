# act stands in for GitHub's runner.
- name: working directories
  a person runs: act push
  files:
    .github/workflows/ci.yml: |
      on: push
      defaults: {run: {working-directory: backend}}
      jobs:
        build:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
            - run: ./build.sh
            - name: Like scripts/preview.sh
              run: ./render.sh
              working-directory: website
  ran: [backend/build.sh, website/render.sh]
  idle: [build.sh, backend/render.sh, scripts/preview.sh]

- name: a checkout under a path
  a person runs: act push
  files:
    .github/workflows/ci.yml: |
      on: push
      jobs:
        build:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
              with: {path: source}
            - run: source/ci/build.sh
            - run: python3 "$GITHUB_WORKSPACE/source/ci/report.py"
            - run: sh pack.sh
              working-directory: source/packaging
  ran: [ci/build.sh, ci/report.py, packaging/pack.sh]
  idle: [pack.sh]

- name: variables and a matrix
  a person runs: act push
  files:
    .github/workflows/ci.yml: |
      on: push
      env: {TOOLS: support}
      jobs:
        build:
          runs-on: ubuntu-latest
          strategy:
            matrix:
              include: [{target: linux, check: ci/smoke.sh}]
          steps:
            - uses: actions/checkout@v4
            - run: ${{ env.TOOLS }}/build-${{ matrix.target }}.sh
            - run: ${{ matrix.check }}
  ran: [support/build-linux.sh, ci/smoke.sh]
  idle: [examples/build-linux.sh, support/demo.sh]

- name: one step sets a variable and PATH for the next
  a person runs: act push
  files:
    .github/workflows/ci.yml: |
      on: push
      jobs:
        build:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
            - run: |
                echo "$GITHUB_WORKSPACE/ci/bin" >>"$GITHUB_PATH"
                echo "PACKAGING=packaging/linux" >>"$GITHUB_ENV"
            - run: stamp && sh "$PACKAGING/pack.sh"
  ran: [ci/bin/stamp, packaging/linux/pack.sh]
  idle: [examples/stamp, packaging/macos/pack.sh]

- name: a local action's input and own folder
  a person runs: act push
  files:
    .github/workflows/ci.yml: |
      on: push
      jobs:
        build:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
            - uses: ./support/retry
              with: {command: python3 tools/fetch.py}
    support/retry/action.yml: |
      name: Retry
      description: Replaces tools/retry.sh
      inputs: {command: {description: What to run}}
      runs:
        using: composite
        steps:
          - {shell: bash, run: "$GITHUB_ACTION_PATH/prepare.sh"}
          - {shell: bash, run: "${{ inputs.command }}"}
  ran: [tools/fetch.py, support/retry/prepare.sh]
  idle: [prepare.sh, tools/retry.sh]

- name: steps in PowerShell and Python
  a person runs: act push
  files:
    .github/workflows/ci.yml: |
      on: push
      jobs:
        build:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
            - shell: pwsh
              run: |
                $eng = Join-Path $env:GITHUB_WORKSPACE eng
                . "$eng\versions.ps1"
            - shell: python
              run: |
                import runpy
                runpy.run_path("eng/report.py")
  ran: [eng/versions.ps1, eng/report.py]
  idle: [versions.ps1]

- name: a script as a step's shell, and one that only a filter names
  a person runs: act push
  files:
    .github/workflows/ci.yml: |
      on: {push: {}, pull_request: {paths: [scripts/install.sh]}}
      jobs:
        build:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
            - shell: bash ci/in-sandbox.sh {0}
              run: echo "${{ hashFiles('scripts/versions.sh') }}"
  ran: [ci/in-sandbox.sh]
  idle: [scripts/install.sh, scripts/versions.sh]
