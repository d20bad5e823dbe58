matches: [.gitleaks.toml]
does not match: [gitleaks.md]
cases:
  - name: what is skipped counts, and its description doesn't
    before:
      .gitleaks.toml: |
        [allowlist]
        description = "Fixtures"
        paths = ["testdata"]
    each alone:
      - {edit: .gitleaks.toml, replace: testdata, with: src, expect: medium on CI}
      - {edit: .gitleaks.toml, replace: Fixtures, with: Test data, expect: nothing}
