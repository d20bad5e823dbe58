matches: [.trivyignore]
does not match: [.dockerignore]
cases:
  - name: governance
    before:
      .semgrepignore: "a\nb"
    changes:
      - {write: .trivyignore, content: CVE-2020-1, expect: medium}
      - {write: .semgrepignore, content: a, expect: nothing}
