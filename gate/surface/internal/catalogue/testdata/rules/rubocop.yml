matches: [.rubocop.yml]
does not match: [rubocop.md]
cases:
  - name: YAML keys as Ruby reads them
    changes:
      - {write: a/.rubocop.yml, content: '!!binary cmVxdWlyZQ==: ./a.rb', expect: high}
      - {write: b/.rubocop.yml, content: '"<<": {require: ./a.rb}', expect: high}

  - name: a merge below the key that it overrides
    before:
      .rubocop.yml: "require: a\n"
    changes:
      - {write: .rubocop.yml, content: "require: a\n<<: {require: b}\n", expect: high}

  - name: a merge above the key that overrides it
    before:
      .rubocop.yml: "require: a\n"
    changes:
      - {write: .rubocop.yml, content: "<<: {require: b}\nrequire: a\n", expect: nothing}

  - name: linters, test runners and notebooks
    changes:
      - {write: .rubocop.yml, content: "# <% puts 1 %>\nAllCops: {}", expect: high}
      - {write: a/.rubocop.yml, content: "Layout/LineLength:\n  Max: 99", expect: nothing}
