matches: [Vagrantfile, .ddev/config.yaml]
does not match: [config.yaml]
cases:
  - name: hooks and a Vagrantfile count, and a name does not
    changes:
      - {write: .ddev/config.yaml, content: 'name: demo', expect: nothing}
      - {write: a/.ddev/config.yaml, content: "hooks:\n  post-start:\n    - exec-host: echo hi", expect: high}
      - {add: Vagrantfile, expect: high}

  - name: Vagrant's provisioning script
    before:
      Vagrantfile: 'config.vm.provision "shell", path: "m.sh"'
    changes:
      - {edit script: m.sh, expect: high}

  - name: DDEV's hook and Lando's tool
    before:
      .ddev/config.yaml: |
        hooks:
          post-start:
            - exec-host: ./seed.sh
      .lando.yml: |
        tooling:
          lint:
            cmd: ./lint.sh
    changes:
      - {edit script: seed.sh, expect: high}
      - {edit script: lint.sh, expect: high}
  - name: tooling runs on request
    each alone:
      - {write: .lando.yml, content: "tooling: {a: {cmd: echo hi}}", expect: high, auto runs: []}
