cases:
  - name: symbolic links that leave the repository or enter its git directory
    before:
      here: {symlink to: '.'}
      old: {symlink to: '/usr/bin/env'}
    changes:
      - {write: a, content: {symlink to: '/etc/SECRET'}, expect: alarm}
      - {write: docs/b, content: {symlink to: ../../x}, expect: alarm}
      - {write: docs/c, content: {symlink to: ../README.md}, expect: nothing}
      - {write: d, content: {symlink to: .git/hooks}, expect: alarm}
      - {write: e, content: {symlink to: 'C:\x'}, expect: alarm}
      - {write: f, content: {symlink to: here/..}, expect: alarm}
      - {add: README.md, expect: nothing}
