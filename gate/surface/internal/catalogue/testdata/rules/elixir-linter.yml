matches: [.formatter.exs, .credo.exs]
does not match: [config/config.exs]
cases:
  - name: plugins and required files count, and style doesn't
    before:
      .formatter.exs: '[line_length: 98, plugins: [A]]'
      .credo.exs: '%{configs: [%{name: "default", requires: ["checks/*.ex"], strict: false}]}'
    each alone:
      - {edit: .formatter.exs, replace: '98', with: '120', expect: nothing}
      - {edit: .formatter.exs, replace: '[A]', with: '[A, B]', expect: high on lint}
      - {edit: .credo.exs, replace: 'false', with: 'true', expect: nothing}
      - {edit: .credo.exs, replace: checks, with: other, expect: high}
      - {edit script: checks/names.ex, expect: high}

  - name: the files to check
    before:
      .credo.exs: '%{configs: [%{files: %{included: ["scripts/seed.exs"]}}]}'
    changes:
      - {edit script: scripts/seed.exs, expect: nothing}
