cases:
  - name: a job is removed or can no longer fail
    before: &ci
      .github/workflows/ci.yml: |
        on: [push, pull_request]
        jobs:
          lint: {steps: [{run: npm ci}, {run: npm run lint}]}
          test: {steps: [{run: npm ci}, {run: npm test}, {uses: acme/report@v1}]}
          idle: {if: false, steps: [{run: npm run old}]}
    each alone:
      - {edit: &f .github/workflows/ci.yml, replace: "  lint:", with: "  # lint:", effects: [removes-check lint at base 3]}
      - {edit: *f, replace: "lint: {steps: [{run: npm ci}, {run: npm run lint}", with: "docs: {steps: [{run: npm ci}, {run: npm run docs}", effects: [removes-check lint at base 3]}
      - {edit: *f, replace: "test: {", with: "test: {if: false, ", effects: [removes-check test at 4]}
      - {edit: *f, replace: "test: {", with: "test: {if: '${{ false && always() }}', ", effects: [removes-check test at 4]}
      - {edit: *f, replace: "test: {", with: "test: {continue-on-error: true, ", effects: [removes-check test at 4]}
      - {edit: *f, replace: npm test, with: "npm test, continue-on-error: true", effects: [removes-check test (step 2) at 4]}
      - {edit: *f, replace: "[push, pull_request]", with: push, effects: [removes-check pull_request at base 1]}
      - {delete: *f, effects: [removes-check lint at base 3, removes-check test at base 4]}
      - {edit: *f, replace: "  lint:", with: "  style:", effects: []}
      - {edit: *f, replace: "lint: {steps: [{run: npm ci}, {run: npm run lint}", with: "lint-all: {steps: [{run: npm run lint --all}", effects: []}
      - {edit: *f, replace: "  idle:", with: "  # idle:", effects: []}
      - {edit: *f, replace: "test: {", with: "test: {if: 'github.event.pull_request.draft == false', ", effects: []}
      - {edit: *f, replace: "test: {", with: "test: {continue-on-error: '${{ matrix.experimental }}', ", effects: []}
      - {edit: *f, replace: report@v1, with: "report@v1, continue-on-error: true", effects: []}
      - {edit: *f, replace: "{run: npm test}", with: "{run: npm test}, {run: du, continue-on-error: true}", effects: []}
      - {edit: *f, replace: "[push, pull_request]", with: workflow_call, effects: []}
      - {edit: *f, replace: "lint: {steps: [{run: npm ci}, {run: npm run lint}]}\n  test: {steps: [", with: "test: {steps: [{run: npm run lint}, ", effects: []}

  - name: a job moves to another workflow under another name
    before: *ci
    changes:
      - {edit: *f, replace: "  lint:", with: "  # lint:", effects: []}
      - {write: .github/workflows/style.yml, content: "{on: pull_request, jobs: {style: {steps: [{run: npm run lint}]}}}", effects: []}

  - name: a job moves to a workflow that pull requests don't start
    before: *ci
    changes:
      - {edit: *f, replace: "  lint:", with: "  # lint:", effects: [removes-check pull_request at base 1]}
      - {write: .github/workflows/style.yml, content: "{on: push, jobs: {lint: {steps: [{run: npm run lint}]}}}", effects: []}

  - name: a workflow is split into one for pushes and one for pull requests
    before: *ci
    changes:
      - {edit: *f, replace: "[push, pull_request]", with: push, effects: []}
      - write: .github/workflows/pull.yml
        content: "{on: pull_request, jobs: {all: {steps: [{run: npm run lint}, {run: npm test}, {uses: acme/report@v1}]}}}"
        expect: high

  - name: a job that only answers comments is no check
    before:
      .github/workflows/ci.yml: "{on: [issue_comment, workflow_dispatch], jobs: {reply: {steps: [{run: echo hi}]}}}"
    changes:
      - {delete: *f, effects: []}

  - name: GitLab's jobs
    before:
      .gitlab-ci.yml: |
        .base: {script: [echo hi]}
        unit tests: {script: [make test]}
        lint: {extends: .base}
    each alone:
      - {edit: .gitlab-ci.yml, replace: "lint:", with: "# lint:", effects: [removes-check lint at base 3]}
      - {edit: .gitlab-ci.yml, replace: "test]", with: "test], allow_failure: true", effects: [removes-check unit tests at 2]}
      - {edit: .gitlab-ci.yml, replace: "test]", with: "test], when: manual", effects: [removes-check unit tests at 2]}
      - {edit: .gitlab-ci.yml, replace: "test]", with: "test], rules: [{when: never}]", effects: [removes-check unit tests at 2]}
      - {edit: .gitlab-ci.yml, replace: "test]", with: "test], rules: [{if: $TAG, when: never}]", effects: []}
      - {edit: .gitlab-ci.yml, replace: unit tests, with: test, effects: []}
      - {edit: .gitlab-ci.yml, replace: ".base: {script: [echo hi]}", with: "", effects: []}

  - name: CircleCI's, Azure's and Bitbucket's jobs
    before:
      .circleci/config.yml: |
        jobs:
          test: {steps: [{run: make test}]}
          lint: {steps: [{run: make lint}]}
        workflows: {all: {jobs: [test, {lint: {requires: [test]}}]}}
      azure-pipelines.yml: |
        stages:
          - stage: verify
            jobs:
              - {job: unit, steps: [{script: make test}]}
      bitbucket-pipelines.yml: |
        pipelines:
          default:
            - step: {name: Build, script: [make]}
            - step: {name: Test, script: [make test]}
    each alone:
      - {edit: .circleci/config.yml, replace: ", {lint: {requires: [test]}}", with: "", effects: [removes-check lint at base 3]}
      - {edit: azure-pipelines.yml, replace: "unit,", with: "unit, condition: false,", effects: [removes-check unit at 4]}
      - {edit: bitbucket-pipelines.yml, replace: "- step: {name: Test", with: "# step: {name: Test", effects: [removes-check Test at base 4]}
