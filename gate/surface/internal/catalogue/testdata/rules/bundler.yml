matches: [Gemfile, demo.gemspec]
does not match: [Gemfile.md]
cases:
  - name: a gem's new source counts, and its new version doesn't
    before:
      Gemfile: gem "a", "~> 1.0"
      a/Gemfile: gem "a", "~> 1.0"
    changes:
      - {write: Gemfile, content: 'gem "a", "~> 1.1"', expect: nothing}
      - {write: a/Gemfile, content: 'gem "a", "~> 1.0", git: "x"', expect: high}

  - name: a file that the Gemfile evaluates
    before:
      Gemfile: 'eval_gemfile "extra.rb"'
    changes:
      - {edit script: extra.rb, expect: high}
      - {edit script: docs/a.md, expect: nothing}
