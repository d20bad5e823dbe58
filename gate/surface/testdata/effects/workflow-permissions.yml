cases:
  - name: a token's permissions widen
    before: &ci
      .github/workflows/ci.yml: |
        on: pull_request
        permissions:
          contents: read
        jobs:
          test:
            runs-on: ubuntu-latest
            steps:
              - run: make test
    each alone:
      - {edit: &f .github/workflows/ci.yml, replace: read, with: write, effects: ["more-permission contents: write (was contents: read) at 3"]}
      - {edit: *f, replace: "read\n", with: "read\n  id-token: write\n", effects: ["more-permission id-token: write at 4"]}
      - {edit: *f, replace: "read\n", with: "read\n  actions: read\n", effects: ["more-permission actions: read at 4"]}
      - {edit: *f, replace: "\n  contents: read", with: " write-all", effects: [more-permission write-all at 2]}
      - {edit: *f, replace: "\n  contents: read", with: " read-all", effects: [more-permission read-all at 2]}
      - {edit: *f, replace: "permissions:\n  contents: read\n", with: "", effects: [more-permission default permissions at base 2]}
      - edit: *f
        replace: "    steps:"
        with: "    permissions: {contents: write}\n    steps:"
        effects: ["more-permission contents: write (was contents: read) at 7"]
      - edit: *f
        replace: "jobs:\n"
        with: "jobs:\n  label: {permissions: {issues: write, actions: read}, steps: [{run: echo hi}]}\n"
        effects: ["more-permission issues: write at 5"]
      - write: .github/workflows/new.yml
        content: "{on: push, permissions: {contents: read, pages: write}, jobs: {a: {steps: [{run: echo hi}]}}}"
        effects: ["more-permission pages: write at 1"]
      - {edit: *f, replace: "\n  contents: read", with: " {}", effects: []}
      - {edit: *f, replace: read, with: none, effects: []}
      - {edit: *f, replace: make test, with: "echo write-all # contents: write", effects: []}

  - name: a grant moves, narrows or keeps its job under another name
    before:
      .github/workflows/ci.yml: |
        on: push
        permissions: {contents: write}
        jobs:
          build: {steps: [{run: make}]}
          publish: {permissions: {packages: write}, steps: [{run: make publish}]}
          all: {permissions: write-all, steps: [{run: make all}]}
    each alone:
      - edit: *f
        replace: "permissions: {contents: write}\njobs:\n  build: {"
        with: "jobs:\n  build: {permissions: {contents: write}, "
        effects: []
      - {edit: *f, replace: "  publish:", with: "  release:", effects: []}
      - {edit: *f, replace: write-all, with: "{id-token: write}", effects: []}
      - {edit: *f, replace: "permissions: write-all, ", with: "", effects: []}
      - {edit: *f, replace: "jobs:\n", with: "jobs:\n  docs: {steps: [{run: make docs}]}\n", effects: []}
      - {edit: *f, replace: "permissions: {packages: write}, ", with: "", effects: ["more-permission contents: write at 2"]}
      - {edit: *f, replace: "build: {", with: "build: {permissions: {packages: write}, ", effects: ["more-permission packages: write at 4"]}

  - name: a workflow is renamed, with its job
    before:
      .github/workflows/a.yml: |
        on: pull_request_target
        jobs:
          label: {runs-on: self-hosted, permissions: {issues: write}, steps: [{uses: acme/label@v1, with: {key: "${{ secrets.KEY }}"}}]}
    changes:
      - {delete: .github/workflows/a.yml, effects: []}
      - write: .github/workflows/b.yml
        content: |
          on: pull_request_target
          jobs:
            triage: {runs-on: self-hosted, permissions: {issues: write}, steps: [{uses: acme/label@v1, with: {key: "${{ secrets.KEY }}"}}]}
        effects: []

  - name: a first block only states what it may read
    before:
      .github/workflows/ci.yml: "{on: push, jobs: {a: {steps: [{run: make}]}}}"
    each alone:
      - {edit: *f, replace: "jobs:", with: "permissions: read-all, jobs:", effects: []}
      - {edit: *f, replace: "jobs:", with: "permissions: {contents: read}, jobs:", effects: []}
      - {edit: *f, replace: "jobs:", with: "permissions: {contents: write}, jobs:", effects: ["more-permission contents: write at 1"]}

  - name: everything is new after a base that can't be parsed
    before:
      .github/workflows/ci.yml: "jobs: ["
    changes:
      - write: *f
        content: "{permissions: write-all, jobs: {a: {steps: [{run: make}]}}}"
        effects: [more-permission write-all at 1, unknown]

  - name: a privileged trigger
    before: *ci
    each alone:
      - {edit: *f, replace: pull_request, with: pull_request_target, effects: [more-permission pull_request_target (was pull_request) at 1]}
      - {edit: *f, replace: pull_request, with: "[pull_request, issue_comment]", effects: [more-permission issue_comment at 1]}
      - {edit: *f, replace: " pull_request", with: "\n  pull_request:\n  workflow_run: {workflows: [a]}", effects: [more-permission workflow_run at 3]}
      - {edit: *f, replace: pull_request, with: "[pull_request, issues]", effects: ["more-permission on: issues at 1"]}
      - {edit: *f, replace: pull_request, with: "[pull_request, push] # not pull_request_target", effects: []}

  - name: a self-hosted runner
    before: *ci
    each alone:
      - {edit: *f, replace: ubuntu-latest, with: "[Self-Hosted, linux]", effects: [more-permission self-hosted at 6]}
      - {edit: *f, replace: ubuntu-latest, with: "{labels: self-hosted}", effects: [more-permission self-hosted at 6]}
      - {edit: *f, replace: ubuntu-latest, with: "${{ inputs.big && 'self-hosted' || 'ubuntu-latest' }}", effects: [more-permission self-hosted at 6]}
      - edit: *f
        replace: ubuntu-latest
        with: "${{ matrix.os }}\n    strategy: {matrix: {include: [{os: self-hosted}]}}"
        effects: [more-permission self-hosted at 7]
      - {edit: *f, replace: ubuntu-latest, with: "macos-15\n    strategy: {matrix: {edition: [cloud, self-hosted]}}", effects: []}
      - {edit: *f, replace: ubuntu-latest, with: "${{ inputs.kind == 'self-hosted' && 'macos-15' || 'ubuntu-latest' }}", effects: []}

  - name: the tools of an agent that a workflow starts
    before:
      .github/workflows/ci.yml: |
        jobs:
          review:
            steps:
              - uses: acme/agent@v1
                with:
                  allowed_tools: Read
                  claude_args: |
                    --allowedTools "Bash(gh pr view:*)" --max-turns 5
    each alone:
      - {edit: *f, replace: Read, with: "Read,Edit", effects: [more-permission Edit at 6]}
      - {edit: *f, replace: ':*)"', with: ':*),Bash(git push --force)"', effects: [more-permission Bash(git) at 8]}
      - {edit: *f, replace: max-turns 5, with: disallowedTools Write, effects: []}
      - {edit: *f, replace: "review:", with: "agent:", effects: []}
