matches: [.aider.conf.yml]
does not match: [aider.yml]
cases:
  - name: other agents' settings
    changes:
      - {write: .aider.conf.yml, content: 'dark-mode: true', expect: nothing}
      - {write: a/.aider.conf.yml, content: 'lint-cmd: echo hi', expect: critical}
