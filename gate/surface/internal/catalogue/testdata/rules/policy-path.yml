cases:
  - name: a listed file, and what its commands run
    the caller lists: [deploy/**]
    before:
      deploy/jobs.yml: 'nightly: {command: ./scripts/backup.sh, log: scripts/backup.log}'
    each alone:
      - {add: deploy/notes.txt, expect: high on set by policy}
      - {edit script: scripts/backup.sh, expect: high on set by policy}
      - {edit script: scripts/backup.log, expect: nothing}
