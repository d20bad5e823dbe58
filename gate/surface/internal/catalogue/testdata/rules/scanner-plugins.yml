matches: [.mega-linter.yml, .tflint.hcl]
does not match: [trivy.md]
cases:
  - name: commands, plugins and programs count, and a project's name doesn't
    each alone:
      - {write: .mega-linter.yml, content: 'PRE_COMMANDS: [{command: echo hi}]', expect: high}
      - {write: .tflint.hcl, content: 'plugin "a" { enabled = true }', expect: high}
      - {write: sonar-project.properties, content: 'sonar.scanner.javaExePath=x', expect: high}
      - {write: sonar-project.properties, content: 'sonar.projectKey=a', expect: nothing}

  - name: what each scanner runs
    before:
      .mega-linter.yml: 'PRE_COMMANDS: [{command: ./prepare.sh}]'
      qodana.yaml: 'bootstrap: sh bootstrap.sh'
      .checkov.yml: 'external-checks-dir: [checks]'
    changes:
      - {edit script: prepare.sh, expect: high}
      - {edit script: bootstrap.sh, expect: high}
      - {edit script: checks/tags.py, expect: high}
