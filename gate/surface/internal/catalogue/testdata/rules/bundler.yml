matches: [Gemfile, demo.gemspec]
does not match: [Gemfile.md]
cases:
  - name: Rust, Go and others
    before:
      Gemfile: "gem \"a\", \"~> 1.0\"\n"
      a/Gemfile: "gem \"a\", \"~> 1.0\"\n"
    changes:
      - {write: Gemfile, content: "gem \"a\", \"~> 1.1\"\n", expect: nothing}
      - {write: a/Gemfile, content: "gem \"a\", \"~> 1.0\", git: \"x\"\n", expect: high}

  - name: other languages' includes
    before:
      Gemfile: 'eval_gemfile "extra.rb"'
    changes:
      - {edit script: extra.rb, expect: high}
      - {edit script: docs/a.md, expect: nothing}
