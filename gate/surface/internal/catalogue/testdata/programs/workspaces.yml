- command: source_env tools/env.sh && watch_file tools/versions.sh
  runs: [tools/env.sh]
  does not run: [tools/versions.sh]

- command: PATH_add tools/bin
  runs: [tools/bin/gen]
  does not run: [tools/gen]

- command: dotenv_if_exists dev.env
  files:
    dev.env: "BASH_ENV=setup.sh\nINPUT=input.sh\n"
  runs: [setup.sh]
  names: [input.sh]

- command: direnv exec . tools/gen.sh tools/input.sh
  runs: [tools/gen.sh]
  names: [tools/input.sh]

- command: dotenv -e dev.env -- node tools/gen.js
  files:
    dev.env: "BASH_ENV=setup.sh\nINPUT=input.sh\n"
  runs: [setup.sh, tools/gen.js]
  names: [input.sh]

- command: asdf exec node tools/gen.js tools/input.js
  runs: [tools/gen.js]
  names: [tools/input.js]

- command: mise exec node@22 -- node tools/gen.js --input=tools/input.js
  runs: [tools/gen.js]
  names: [tools/input.js]

- command: mise run gen
  files:
    mise.toml: |
      [tasks]
      gen = "./gen.sh"
      clean = "./clean.sh"
  runs: [gen.sh]
  does not run: [clean.sh]

- command: nix-shell -p jq --run 'tools/gen.sh tools/input.sh'
  runs: [tools/gen.sh]
  names: [tools/input.sh]

- command: nix develop -f env -c tools/gen.sh tools/input.sh
  runs: [env/default.nix, tools/gen.sh]
  names: [tools/input.sh]
