matches: [Procfile]
does not match: [Procfile.md]
cases:
  - name: a new process
    changes:
      - {write: Procfile, content: 'web: echo hi', expect: high on deploy}

  - name: the release command and scripts run, and the application stays ordinary source
    before:
      Procfile: |
        release: python src/migrate.py
        web: python src/app.py
        worker: ./worker.sh
    changes:
      - {edit script: src/migrate.py, expect: high}
      - {edit script: src/app.py, expect: nothing}
      - {edit script: worker.sh, expect: high}
