cases:
  - name: a file of settings, and the script that one of them runs
    the caller lists: [tools/gitconfig]
    before:
      tools/gitconfig: |
        [core]
          fsmonitor = ./scripts/watch.sh
    each alone:
      - {edit: tools/gitconfig, replace: watch.sh, with: monitor.sh, expect: high on git operation}
      - {edit script: scripts/watch.sh, expect: high on git operation}
      - {edit script: scripts/other.sh, expect: nothing}
