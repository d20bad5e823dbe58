cases:
  - name: actions, reusable workflows and images
    before:
      .github/workflows/ci.yml: |
        jobs:
          test:
            container: node:20
            services: {db: {image: "postgres:16@sha256:0123"}}
            steps:
              - uses: actions/checkout@0123456789abcdef0123456789abcdef01234567
              - uses: acme/lint@v1
          call: {uses: acme/ci/.github/workflows/a.yml@v1}
    each alone:
      - {edit: &f .github/workflows/ci.yml, replace: acme/lint, with: other/lint, effects: [new-source other/lint at 7]}
      - {edit: *f, replace: acme/lint@v1, with: "docker://alpine:3", effects: [new-source alpine at 7]}
      - {edit: *f, replace: a.yml, with: b.yml, effects: [new-source acme/ci/.github/workflows/b.yml at 8]}
      - {edit: *f, replace: "node:20", with: "example.com:5000/node:20", effects: ["new-source example.com:5000/node at 3"]}
      - {edit: *f, replace: postgres, with: mysql, effects: [new-source mysql at 4]}
      - {edit: *f, replace: 0123456789abcdef0123456789abcdef01234567, with: v4, effects: [new-source actions/checkout (was pinned by hash) at 6]}
      - {edit: *f, replace: lint@v1, with: lint@main, effects: [new-source acme/lint (was pinned by version) at 7]}
      - {edit: *f, replace: "@sha256:0123", with: "", effects: [new-source postgres (was pinned by hash) at 4]}
      - {edit: *f, replace: "node:20", with: node, effects: [new-source node (was pinned by version) at 3]}
      - {edit: *f, replace: "@0123456789", with: "@9876543210", effects: []}
      - {edit: *f, replace: lint@v1, with: lint@0123456789abcdef0123456789abcdef01234567, effects: []}
      - {edit: *f, replace: acme/lint@v1, with: Acme/Lint@v2.1, effects: []}
      - {edit: *f, replace: "node:20", with: "docker.io/library/node:22", effects: []}
      - {edit: *f, replace: acme/lint@v1, with: ./.github/actions/lint, effects: []}
      - {edit: *f, replace: lint@v1, with: "lint@v1\n        with: {uses: other/lint@v1}", effects: []}

  - name: one of two uses loses its pin
    before:
      .github/workflows/ci.yml: |
        jobs:
          a: {steps: [{uses: acme/lint@v1}]}
          b: {steps: [{uses: acme/lint@0123456789abcdef0123456789abcdef01234567}]}
    each alone:
      - {edit: *f, replace: 0123456789abcdef0123456789abcdef01234567, with: v1, effects: [new-source acme/lint (was pinned by hash) at 3]}
      - {edit: *f, replace: "b: {steps: [", with: "b: {steps: [{uses: acme/lint@v1}, ", effects: []}

  - name: an action's image
    before:
      action.yml: "runs: {using: docker, image: Dockerfile}"
    each alone:
      - {edit: action.yml, replace: Dockerfile, with: "'docker://example.com/tool:1'", effects: [new-source example.com/tool at 1]}
      - {edit: action.yml, replace: Dockerfile, with: ci/Dockerfile, effects: []}

  - name: a bump says so
    before:
      .github/workflows/ci.yml: "jobs: {build: {steps: [{uses: actions/checkout@v4}]}}"
    each alone:
      - {edit: *f, replace: v4, with: v5, expect: high, findings: [jobs.build.steps.uses bumps actions/checkout at 1], effects: []}
      - {edit: *f, replace: v4, with: 0123456789abcdef0123456789abcdef01234567, expect: high, findings: [jobs.build.steps.uses pins actions/checkout at 1]}
      - {edit: *f, replace: v4, with: main, expect: high, findings: [jobs.build.steps.uses loosens the pin of actions/checkout at 1]}
      - {edit: *f, replace: actions/checkout@v4, with: other/checkout@v5, expect: high, findings: [jobs.build.steps.uses changed at 1]}
