matches: [Procfile]
does not match: [Procfile.md]
cases:
  - name: CI and deployment
    changes:
      - {write: Procfile, content: 'web: echo hi', expect: high}
