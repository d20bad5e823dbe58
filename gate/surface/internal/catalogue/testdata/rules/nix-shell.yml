matches: [flake.nix, default.nix, devbox.json]
does not match: [flake.lock, modules/git/default.nix]
cases:
  - name: a flake and a shell hook
    changes:
      - {add: flake.nix, expect: high}
      - {write: devbox.json, content: '{"shell": {"init_hook": ["echo hi"]}}', expect: high}

  - name: Devbox and Flox packages, in lists and in tables
    before:
      .flox/env/manifest.toml: "[install]\na.flake = \"github:a/b\""
      a/devbox.json: '{"packages": {"go": "1.22"}}'
      b/devbox.json: '{"packages": ["go@1.22"]}'
      c/devbox.json: '{"packages": {"go": "1.22"}}'
    changes:
      - {write: a/devbox.json, content: '{"packages": {"go": "1.22", "jq": "1"}}', expect: medium}
      - {write: b/devbox.json, content: '{"packages": ["go@1.22", "jq@1"]}', expect: medium}
      - {write: c/devbox.json, content: '{"packages": {"go": "1.23"}}', expect: nothing}
      - {write: .flox/env/manifest.toml, content: "[install]\na.flake = \"github:c/d\"", expect: high}

  - name: a Nix import
    before:
      flake.nix: '{ a = import ./nix/a.nix; }'
    changes:
      - {edit script: nix/a.nix, expect: high}

  - name: Devbox's hook and Flox's service
    before:
      devbox.json: '{"shell": {"init_hook": ["./init.sh"]}}'
      .flox/env/manifest.toml: |
        [services.web]
        command = "./serve.sh"
    changes:
      - {edit script: init.sh, expect: high}
      - {edit script: serve.sh, expect: high}

  - name: a pixi task takes the tier of what runs it
    before:
      .envrc: pixi run gen
      pixi.toml: |
        [tasks]
        gen = "python gen.py"
        lint = "python lint.py"
    changes:
      - {edit script: gen.py, expect: critical from direnv}
      - {edit script: lint.py, expect: high}

  - name: a nested default.nix counts through a reference
    before:
      flake.nix: '{ a = import ./a/default.nix; }'
      b/.envrc: use nix
      Makefile: "all:\n\tnix-build c -A d\n\tnix build -f e"
    changes:
      - {edit script: a/default.nix, expect: high}
      - {edit script: b/default.nix, expect: critical from direnv}
      - {edit script: c/default.nix, expect: high from make}
      - {edit script: d/default.nix, expect: nothing}
      - {edit script: e/default.nix, expect: high from make}

  - name: a hook runs its file whatever it is called
    before:
      devbox.json: '{"shell": {"init_hook": ["sh hook.txt"]}}'
    changes:
      - {edit script: hook.txt, expect: high}

  - name: a flake's path literals, but not the modules that the project offers
    before:
      flake.nix: |
        {
          # old = import ./nix/old.nix;
          packages.default = pkgs.callPackage ./packaging { src = ./.; };
          imports = [
            ./nix/shell
            ./nix/checks.nix
          ];
          shellHook = builtins.readFile ./nix/hook.sh;
          nixosModules.default = import ./modules/shop.nix;
        }
      nix/checks.nix: '{ tools = import ./tools.nix; }'
    changes:
      - {edit script: packaging/default.nix, expect: high}
      - {edit script: nix/shell/default.nix, expect: high}
      - {edit script: nix/tools.nix, expect: high}
      - {edit script: nix/hook.sh, expect: high if named}
      - {edit script: nix/old.nix, expect: nothing}
      - {edit script: modules/shop.nix, expect: nothing}
  - name: a script runs on request
    each alone:
      - {write: devbox.json, content: '{"shell": {"scripts": {"a": "echo hi"}, "init_hook": "echo hi"}}', auto runs: [shell.init_hook at 1]}

  - name: a new version is quiet, and a new owner isn't
    before:
      flake.nix: |
        {
          version = "1.2.3";
          owner = "a";
        }
    each alone:
      - {edit: flake.nix, replace: 1.2.3, with: 1.3.0, expect: nothing}
      - {edit: flake.nix, replace: '"a"', with: '"b"', expect: high}
