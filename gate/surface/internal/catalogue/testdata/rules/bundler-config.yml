matches: [.bundle/config]
does not match: [bundle/config]
cases:
  - name: another Gemfile counts, and the number of jobs doesn't
    changes:
      - {write: .bundle/config, content: 'BUNDLE_GEMFILE: x', expect: high}
      - {write: a/.bundle/config, content: 'BUNDLE_JOBS: "4"', expect: nothing}

  - name: the Gemfile that it names
    before:
      .bundle/config: 'BUNDLE_GEMFILE: gemfiles/next.rb'
    changes:
      - {edit script: gemfiles/next.rb, expect: high on install}
