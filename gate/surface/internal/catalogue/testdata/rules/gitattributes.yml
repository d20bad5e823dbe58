matches: [.gitattributes]
does not match: [.gitignore]
cases:
  - name: git and hooks
    changes:
      - write: .gitattributes
        content: |-
          * text=auto
          *.png binary
          *.psd filter=lfs diff=lfs merge=lfs -text
          *.go diff=golang
          yarn.lock -diff
        expect: nothing
      - {write: a/.gitattributes, content: '*.txt filter=hi', expect: medium}
      - {write: b/.gitattributes, content: '*.sh -diff', expect: medium}
      - {write: c/.gitattributes, content: 'src/** linguist-generated=true', expect: medium}
      - {write: d/.gitattributes, content: '*.js working-tree-encoding=UTF-16', expect: medium}

  - name: an attribute macro named like an image
    changes:
      - {write: .gitattributes, content: "[attr]a.png -diff\n* a.png", expect: medium}
