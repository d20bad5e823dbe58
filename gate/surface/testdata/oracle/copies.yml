- name: copied to a temporary folder
  a workflow runs: |
    work=$(mktemp -d)
    cp packaging/build-deb.sh packaging/postinst.sh "$work"
    "$work/build-deb.sh"
  ran: [packaging/build-deb.sh]
  idle: [packaging/postinst.sh]

- name: copied under another name
  a workflow runs: |
    cp ci/config.linux.sh config.sh
    . ./config.sh
  ran: [ci/config.linux.sh]
  idle: [ci/config.macos.sh]

- name: installed as a command
  a workflow runs: |
    install -D -m 755 tools/semver.sh "$HOME/.local/bin/semver"
    export PATH="$HOME/.local/bin:$PATH"
    semver bump
  ran: [tools/semver.sh]
  idle: [docs/semver.sh]

- name: a folder is copied and entered
  a workflow runs: |
    cp -r packaging/arch stage
    cd stage
    ./prepare.sh
  ran: [packaging/arch/prepare.sh]
  idle: [packaging/arch/notes.sh]

- name: linked, then run
  a workflow runs: ln -s tools/configure.py configure && python3 configure
  ran: [tools/configure.py]
  idle: [docs/configure.py]

- name: moved, then run
  a workflow runs: mv ci/release.mjs . && node release.mjs
  ran: [ci/release.mjs]
  idle: [examples/release.mjs]

- name: a template is filled in and run
  a workflow runs: |
    sed 's/@NAME@/shop/' packaging/setup.sh.in >setup.sh
    sh setup.sh
  files:
    packaging/setup.sh.in: |
      #!/bin/sh
      echo @NAME@
  ran: [packaging/setup.sh.in]
  idle: [docs/setup.sh]

- name: parts are joined and run
  a workflow runs: cat installer/header.sh installer/body.sh >install.sh && bash install.sh
  ran: [installer/header.sh, installer/body.sh]
  idle: [installer/old.sh]
