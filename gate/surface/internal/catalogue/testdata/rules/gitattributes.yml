matches: [.gitattributes]
does not match: [.gitignore]
cases:
  - name: line ends, usual drivers and files that nobody reviews
    changes:
      - write: .gitattributes
        content: |
          * text=auto
          *.png binary
          *.psd filter=lfs diff=lfs merge=lfs -text
          *.go diff=golang
          yarn.lock -diff
        expect: nothing

  - name: a driver or a conversion that git applies
    each alone:
      - {write: .gitattributes, content: '*.txt filter=hi', expect: medium on checkout}
      - {write: .gitattributes, content: '*.json merge=hi', expect: medium on checkout}
      - {write: .gitattributes, content: '*.js working-tree-encoding=UTF-16', expect: medium on checkout}

  - name: source is hidden from the diff
    each alone:
      - {write: .gitattributes, content: '*.sh -diff', expect: medium on review}
      - {write: web/.gitattributes, content: 'src/** linguist-generated=true', expect: medium on review}

  - name: an attribute macro named like an image
    changes:
      - write: .gitattributes
        content: |
          [attr]a.png -diff
          * a.png
        expect: medium
