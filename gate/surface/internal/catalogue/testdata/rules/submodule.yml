cases:
  - name: a new submodule
    changes:
      - {write: vendor/lib, content: {submodule at: '1'}, expect: high}
