matches: [Vagrantfile, .ddev/config.yaml]
does not match: [config.yaml]
cases:
  - name: workspaces and shells
    changes:
      - {write: .ddev/config.yaml, content: 'name: demo', expect: nothing}
      - {write: a/.ddev/config.yaml, content: "hooks:\n  post-start:\n    - exec-host: echo hi", expect: high}
      - {add: Vagrantfile, expect: high}
      - {add: .envrc.example, expect: nothing}

  - name: hook managers and containers
    before:
      Vagrantfile: 'config.vm.provision "shell", path: "m.sh"'
    changes:
      - {edit script: m.sh, expect: high}
