matches: [.nvim.lua]
does not match: [docs/vimrc.md]
cases:
  - name: Emacs's directory variables
    changes:
      - {add: .dir-locals.el, expect: critical}
