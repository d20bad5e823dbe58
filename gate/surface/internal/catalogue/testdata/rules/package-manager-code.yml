matches: [.yarn/releases/yarn.cjs, patches/a+1.0.0.patch]
does not match: [docs/a.patch]
cases:
  - name: a new patch
    changes:
      - {add: patches/a+1.patch, expect: high}
  - name: patches count only in a package
    before:
      web/package.json: "{}"
    each alone:
      - {add: web/patches/a+1.patch, expect: high}
      - {add: vendor/patches/fix.patch, expect: nothing}
