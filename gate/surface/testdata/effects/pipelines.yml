cases:
  - name: GitLab
    before:
      .gitlab-ci.yml: |
        image: node:20
        test:
          script: [make]
    each alone:
      - {edit: &g .gitlab-ci.yml, replace: "node:20", with: "{name: 'python:3'}", effects: [new-source python at 1]}
      - {edit: *g, replace: "test:", with: "test:\n  services: [redis, {name: 'mysql:8'}]", effects: [new-source redis at 3, new-source mysql at 3]}
      - {edit: *g, replace: "test:", with: "test:\n  secrets: {DB_PASSWORD: {vault: a/b}}", effects: [reads-secret DB_PASSWORD at 3]}
      - {edit: *g, replace: "test:", with: "include: [{project: acme/ci, ref: main}]\ntest:", effects: [new-source acme/ci at 2]}
      - {edit: *g, replace: "test:", with: "include: [{remote: 'https://example.com/a.yml'}]\ntest:", effects: [new-source example.com at 2]}
      - {edit: *g, replace: make, with: "make KEY=$DEPLOY_TOKEN $CI_COMMIT_TITLE", effects: [reads-secret DEPLOY_TOKEN at 3]}
      - {edit: *g, replace: "[make]", with: "[make $DB_PASSWORD]\n  variables: {DB_PASSWORD: test}", effects: []}
      - {edit: *g, replace: make, with: "'JOB_TOKEN=1; make $JOB_TOKEN', '# $OTHER_TOKEN'", effects: []}
      - {edit: *g, replace: "node:20", with: "node:22", effects: []}
      - {edit: *g, replace: "node:20", with: "$CI_REGISTRY_IMAGE/build", effects: []}

  - name: other services
    each alone:
      - write: .circleci/config.yml
        content: |
          orbs: {node: circleci/node@5.1}
          workflows: {all: {jobs: [{deploy: {context: production}}]}}
        effects: [new-source circleci/node at 1, reads-secret production at 2]
      - write: azure-pipelines.yml
        content: |
          variables: [{group: signing}]
          resources: {repositories: [{repository: tools, type: github, name: acme/tools}]}
          steps: [{task: UseNode@1}]
        effects: [reads-secret signing at 1, new-source acme/tools at 2, new-source UseNode at 3]
      - write: azure-pipelines.yml
        content: "steps: [{script: 'echo $(Build.SourceVersionMessage)', env: {A: $(System.AccessToken), B: $(System.PullRequest.SourceBranch)}}]"
        effects: [untrusted-input Build.SourceVersionMessage at 1, reads-secret System.AccessToken at 1]
      - write: .drone.yml
        content: "steps: [{name: a, privileged: true, environment: {KEY: {from_secret: deploy_key}}}]"
        effects: [more-permission privileged at 1, reads-secret deploy_key at 1]
      - {write: .buildkite/pipeline.yml, content: "steps: [{plugins: [{'docker#v5.0.0': {}}]}]", effects: [new-source docker at 1]}
