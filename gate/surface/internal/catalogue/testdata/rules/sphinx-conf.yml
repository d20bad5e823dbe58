matches: []
does not match: [app/conf.py]
cases:
  - name: a test's project is no documentation
    before:
      tests/roots/basic/deep/index.rst: ""
    each alone:
      - {add: tests/roots/basic/deep/conf.py, expect: nothing}
  - name: a conf.py beside documents
    before:
      a/index.rst: A
      a/conf.py: "version = '1.0'\nrelease = '1.0.0'"
      b/index.md: B
      c/contents.rst: C
      d/_static/site.css: ''
      e/_templates/page.html: ''
      app/README.rst: App
    each alone:
      - {edit script: a/conf.py, expect: high on build}
      - {edit: a/conf.py, replace: "'1.0'", with: "'1.1'", expect: nothing}
      - {edit: a/conf.py, replace: 1.0.0, with: 1.1.0, expect: nothing}
      - {edit script: b/conf.py, expect: high}
      - {edit script: c/conf.py, expect: high}
      - {edit script: d/conf.py, expect: high}
      - {edit script: e/conf.py, expect: high}
      - {edit script: app/conf.py, expect: nothing}
