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

  - name: ERB in a comment counts, and a cop's setting doesn't
    changes:
      - {write: .rubocop.yml, content: "# <% puts 1 %>\nAllCops: {}", expect: high}
      - {write: a/.rubocop.yml, content: "Layout/LineLength:\n  Max: 99", expect: nothing}

  - name: inheriting from anything but the to-do list
    each alone:
      - {write: .rubocop.yml, content: 'inherit_from: https://example.com/rubocop.yml', expect: high}
      - {write: .rubocop.yml, content: 'inherit_from: .rubocop_todo.yml', expect: nothing}

  - name: a cop of the project, and an inherited file
    before:
      .rubocop.yml: |
        require: ./tools/cop.rb
        inherit_from: config/style.yml
      config/style.yml: 'AllCops: {}'
    each alone:
      - {edit script: tools/cop.rb, expect: high on lint}
      - {write: config/style.yml, content: 'require: a', expect: high on lint}
      - {write: config/style.yml, content: 'AllCops: {NewCops: enable}', expect: nothing}
