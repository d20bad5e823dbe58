matches: [CMakeLists.txt]
does not match: [cmake.md]
cases:
  - name: build tools
    before:
      CMakeLists.txt: "project(a)\nset(A_SOURCES a.c)\nadd_library(a a.c)"
    changes:
      - write: CMakeLists.txt
        content: |-
          project(a VERSION 2) # new
          set(A_SOURCES a.c b.c)
          add_library(a a.c b.c)
        expect: nothing
      - write: a/CMakeLists.txt
        content: |-
          add_library(a "a)#" )
          EXECUTE_PROCESS (COMMAND echo hi)
        expect: high
        findings: ['execute_process added at 2']

  - name: keys that name code
    before:
      CMakeLists.txt: 'execute_process(COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/cm.sh)'
    changes:
      - {edit script: cm.sh, expect: high}
