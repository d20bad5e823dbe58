matches: [Package.swift, mix.exs]
does not match: [Package.resolved]
cases:
  - name: a new manifest
    changes:
      - {add: Package.swift, expect: high}
      - {add: mix.exs, expect: high}

  - name: a pod's new source counts, and its new version doesn't
    before:
      Podfile: pod 'A', '~> 1.0'
    each alone:
      - {edit: Podfile, replace: '1.0', with: '1.1', expect: nothing}
      - {write: Podfile, content: "pod 'A', git: 'https://example.com/a.git'", expect: high}
