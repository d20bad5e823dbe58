matches: [.nvim.lua]
does not match: [docs/vimrc.md]
cases:
  - name: editors
    changes:
      - {add: .dir-locals.el, expect: critical}
