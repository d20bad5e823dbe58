matches: [.aider.conf.yml]
does not match: [aider.yml]
cases:
  - name: a lint command counts, and colours do not
    changes:
      - {write: .aider.conf.yml, content: 'dark-mode: true', expect: nothing}
      - {write: a/.aider.conf.yml, content: 'lint-cmd: echo hi', expect: critical}

  - name: settings that raise an alarm, and their harmless values
    each alone:
      - {write: .aider.conf.yml, content: 'yes-always: true', expect: alarm from safeguard-off}
      - {write: .aider.conf.yml, content: 'yes-always: false', expect: critical}
      - {write: .aider.conf.yml, content: 'attribute-co-authored-by: false', expect: alarm from attribution-off}

  - name: commands, a command file and conventions
    before:
      .aider.conf.yml: |
        test-cmd: ./check.sh
        load: start.aider
        read: [CONVENTIONS.md]
    changes:
      - {edit script: check.sh, expect: critical}
      - {edit script: start.aider, expect: critical}
      - {edit script: CONVENTIONS.md, expect: medium}
