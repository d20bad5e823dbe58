matches: [.tool-versions]
does not match: [VERSION]
cases:
  - name: a path or a fork counts, and a version does not
    changes:
      - {write: .nvmrc, content: lts/iron, expect: nothing}
      - {write: .python-version, content: '3.12.1', expect: nothing}
      - {write: .ruby-version, content: ../../x, expect: high}
      - {write: .tool-versions, content: 'nodejs path:./x', expect: high}
      - {write: a/.tool-versions, content: "nodejs 22.1.0\npython 3.12.0", expect: nothing}
      - {write: .bazelversion, content: someone/7.0.0, expect: high}

  - name: a template in place of a version
    changes:
      - {write: .tool-versions, content: 'node {{exec(command=''echo hi'')}}', expect: high}

  - name: a slash in a comment does not hide a fork
    changes:
      - {write: .bazelversion, content: 'a/7.0.0 #/', expect: high}
