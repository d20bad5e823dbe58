matches: [.gitlab-ci.yml, .circleci/config.yml, Jenkinsfile]
does not match: [docs/gitlab-ci.md]
cases:
  - name: CI and deployment
    changes:
      - {add: Jenkinsfile, expect: high}
      - {write: .circleci/config.yml, content: 'version: 2.1', expect: high}

  - name: order counts where it is the program
    before:
      .gitlab-ci.yml: "a:\n  script: [echo a, echo b]"
    changes:
      - {write: .gitlab-ci.yml, content: "a:\n  script: [echo b, echo a]", expect: high, findings: ['a.script reordered at 2']}

  - name: keys that name code
    before:
      .gitlab-ci.yml: |-
        include:
        - local: /ci/jobs.yml
        a:
          script:
          - cd ci
          - ./gl.sh
      Jenkinsfile: 'node { sh ''./jenkins.sh'' }'
    changes:
      - {write: ci/jobs.yml, content: 'b: {script: [echo hi]}', expect: high}
      - {edit script: ci/gl.sh, expect: high}
      - {edit script: jenkins.sh, expect: high}

  - name: other languages' includes
    before:
      azure-pipelines.yml: |-
        trigger:
          paths:
            include: [docs/a.md]
        steps:
        - template: ci/steps.yml
    changes:
      - {write: ci/steps.yml, content: 'steps: [{script: echo hi}]', expect: high}
      - {edit script: app/main.ts, expect: nothing}

  - name: pipelines
    before:
      .buildkite/pipeline.yml: |-
        steps:
        - command: scripts/n.sh
        - command: [echo hi, scripts/o.sh]
      .circleci/config.yml: |-
        jobs:
          a:
            steps:
            - run: ./k.sh
            - run: {name: b, command: bash l.sh}
      .gitlab-ci.yml: |-
        include: ci/q.yml
        a:
          script:
          - !reference [.b, script]
          - $CI_PROJECT_DIR/r.sh
          artifacts: {paths: [s.sh]}
      .travis.yml: 'before_install: [./m.sh]'
      cloudbuild.yaml: "steps:\n- entrypoint: bash\n  args: [p.sh]"
    changes:
      - {edit script: scripts/name.sh, expect: nothing}
      - {edit script: scripts/if.sh, expect: nothing}
      - {edit script: scripts/up.sh, expect: nothing}
      - {edit script: k.sh, expect: high}
      - {edit script: l.sh, expect: high}
      - {edit script: m.sh, expect: high}
      - {edit script: scripts/n.sh, expect: high}
      - {edit script: scripts/o.sh, expect: high}
      - {edit script: p.sh, expect: high}
      - {write: ci/q.yml, content: 'a: b', expect: high}
      - {edit script: r.sh, expect: high}
      - {edit script: s.sh, expect: nothing}
