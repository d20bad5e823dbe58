matches: [mise-tasks/build]
does not match: [tasks/build]
cases:
  - name: a task, and what it runs
    before:
      mise-tasks/build: './compile.sh'
    changes:
      - {edit script: mise-tasks/build, expect: high on build}
      - {edit script: compile.sh, expect: high}
      - {edit script: other.sh, expect: nothing}
