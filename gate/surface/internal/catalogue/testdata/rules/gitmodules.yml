matches: [.gitmodules]
does not match: [docs/.gitmodules]
cases:
  - name: a submodule's address changes
    before:
      .gitmodules: |
        [submodule "lib"]
          path = lib
          url = https://example.com/lib.git
    changes:
      - {edit: .gitmodules, replace: example.com, with: example.org, expect: high on checkout}
  - name: a submodule is no program
    each alone:
      - {write: .gitmodules, content: "[submodule \"a\"]\npath = a", expect: high, auto runs: []}
