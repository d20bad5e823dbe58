matches: [.trivyignore]
does not match: [.dockerignore]
cases:
  - name: a new entry counts, and a removed one doesn't
    before:
      .semgrepignore: |
        vendor
        tests
    changes:
      - {write: .trivyignore, content: CVE-2020-1, expect: medium}
      - {write: .semgrepignore, content: vendor, expect: nothing}
