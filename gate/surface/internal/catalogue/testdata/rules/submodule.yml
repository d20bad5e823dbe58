cases:
  - name: git and hooks
    changes:
      - {write: vendor/lib, content: {submodule at: '1'}, expect: high}
