matches: [.rspec]
does not match: [a_spec.rb]
cases:
  - name: other spellings of what loads code
    changes:
      - {write: .rspec, content: '"--require" ./a', expect: high}

  - name: linters, test runners and notebooks
    changes:
      - {write: .rspec, content: '--color', expect: nothing}
      - {write: a/.rspec, content: '--require x', expect: high}
