matches: [binding.gyp]
does not match: [binding.cc]
cases:
  - name: a command that lists the sources
    before:
      binding.gyp: '{"targets": [{"sources": ["<!@(node tools/list.js)"]}]}'
    changes:
      - {edit script: tools/list.js, expect: high}
