matches: [binding.gyp]
does not match: [binding.cc]
cases:
  - name: other languages' includes
    before:
      binding.gyp: '{"targets": [{"sources": ["<!@(node tools/list.js)"]}]}'
    changes:
      - {edit script: tools/list.js, expect: high}
