matches: [CMakeLists.txt]
does not match: [cmake.md]
cases:
  - name: a version, a comment and a new source file
    before:
      CMakeLists.txt: |
        project(a)
        set(A_SOURCES a.c)
        add_library(a a.c)
    changes:
      - write: CMakeLists.txt
        content: |
          project(a VERSION 2) # new
          set(A_SOURCES a.c b.c)
          add_library(a a.c b.c)
        expect: nothing

  - name: a command in capitals, after a quoted parenthesis
    changes:
      - write: CMakeLists.txt
        content: |
          add_library(a "a)#" )
          EXECUTE_PROCESS (COMMAND echo hi)
        expect: high
        findings: ['execute_process added at 2']

  - name: an executed script and an included file
    before:
      CMakeLists.txt: |
        include(cmake/options.txt)
        execute_process(COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/version.sh)
    changes:
      - {edit script: version.sh, expect: high}
      - {write: cmake/options.txt, content: 'execute_process(COMMAND echo hi)', expect: high}
