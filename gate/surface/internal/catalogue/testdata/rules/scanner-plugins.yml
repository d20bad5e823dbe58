matches: [.mega-linter.yml, .tflint.hcl]
does not match: [trivy.md]
cases:
  - name: linters, test runners and notebooks
    changes:
      - {write: .mega-linter.yml, content: "PRE_COMMANDS:\n- command: echo hi", expect: high}
      - {write: .tflint.hcl, content: "plugin \"a\" {\n  enabled = true\n}", expect: high}
      - {write: sonar-project.properties, content: 'sonar.projectKey=a', expect: nothing}
      - {write: a/sonar-project.properties, content: 'sonar.scanner.javaExePath=x', expect: high}
