matches: [.gitlab-ci.yml, .circleci/config.yml, Jenkinsfile]
does not match: [docs/gitlab-ci.md, .circleci/README.md, docs/Jenkinsfile.md]
cases:
  - name: a new pipeline
    changes:
      - {add: Jenkinsfile, expect: high}
      - {write: .circleci/config.yml, content: 'version: 2.1', expect: high}

  - name: the order of a script counts, and its layout doesn't
    before:
      .gitlab-ci.yml: |
        test:
          script: [echo a, echo b]
    each alone:
      - {edit: .gitlab-ci.yml, replace: 'echo a, echo b', with: 'echo b, echo a', expect: high, findings: ['test.script reordered at 2']}
      - {edit: .gitlab-ci.yml, replace: 'echo a, ', with: '"echo a",', expect: nothing}

  - name: GitLab's local includes, and lines that share a shell
    before:
      .gitlab-ci.yml: |
        include:
        - local: /ci/jobs.yml
        test:
          script:
          - cd ci
          - ./test.sh
    changes:
      - {write: ci/jobs.yml, content: 'lint: {script: [echo hi]}', expect: high}
      - {edit script: ci/test.sh, expect: high}

  - name: GitLab's short include, references and artifacts
    before:
      .gitlab-ci.yml: |
        include: ci/jobs.yml
        test:
          script:
          - !reference [.setup, script]
          - $CI_PROJECT_DIR/test.sh
          artifacts: {paths: [kept.sh]}
    changes:
      - {write: ci/jobs.yml, content: 'a: b', expect: high}
      - {edit script: test.sh, expect: high}
      - {edit script: kept.sh, expect: nothing}

  - name: Azure's templates run, and the paths that start it don't
    before:
      azure-pipelines.yml: |
        trigger:
          paths:
            include: [docs/a.md]
        steps:
        - template: ci/steps.yml
        - script: ./build.sh
          workingDirectory: web
    changes:
      - {write: ci/steps.yml, content: 'steps: [{script: echo hi}]', expect: high}
      - {edit script: web/build.sh, expect: high}
      - {edit script: docs/a.md, expect: nothing}

  - name: the commands of other services
    before:
      .buildkite/pipeline.yml: |
        steps:
        - command: scripts/buildkite.sh
        - command: [echo hi, scripts/buildkite-list.sh]
      .circleci/config.yml: |
        jobs:
          test:
            steps:
            - run: ./circle.sh
            - run: {name: Test, command: bash circle-named.sh}
      .travis.yml: 'before_install: [./travis.sh]'
      cloudbuild.yaml: 'steps: [{entrypoint: bash, args: [cloudbuild.sh]}]'
      Jenkinsfile: node { sh './jenkins.sh' }
    changes:
      - {edit script: scripts/buildkite.sh, expect: high}
      - {edit script: scripts/buildkite-list.sh, expect: high}
      - {edit script: circle.sh, expect: high}
      - {edit script: circle-named.sh, expect: high}
      - {edit script: travis.sh, expect: high}
      - {edit script: cloudbuild.sh, expect: high}
      - {edit script: jenkins.sh, expect: high}

  - name: Azure's macros, templates and shells
    before:
      .pipelines/ci.yml: |
        variables:
        - {name: engDir, value: $(Build.SourcesDirectory)/eng}
        steps:
        - template: /shared/steps.yml@self
        - template: /other/steps.yml@elsewhere
        - pwsh: . (Join-Path '$(engDir)' tools.ps1)
        - bash: $(engDir)/test.sh
        - task: PowerShell@2
          inputs: {script: ./eng/pack}
    each alone:
      - {write: shared/steps.yml, content: 'steps: []', expect: high}
      - {write: other/steps.yml, content: 'steps: []', expect: nothing}
      - {edit script: eng/tools.ps1, expect: high}
      - {edit script: eng/test.sh, expect: high}
      - {edit script: eng/pack.ps1, expect: high}
      - {edit script: tools.ps1, expect: nothing}
      - {edit script: test.sh, expect: nothing}

  - name: AppVeyor's lines of cmd
    before:
      appveyor.yml: |
        environment: {Tools: eng}
        build_script:
        - cmd: eng\build
        - call %TOOLS%\test
    each alone:
      - {edit script: eng/build.bat, expect: high}
      - {edit script: eng/test.cmd, expect: high}
      - {edit script: test.cmd, expect: nothing}
