cases:
  - name: a file that can't be read has unknown effects
    before:
      .github/workflows/ci.yml: "jobs: {a: {steps: [{run: sh ci/a.sh}]}}"
      ci/a.sh: echo hi
    each alone:
      - {write: .github/workflows/ci.yml, content: "jobs: [", effects: [unknown]}
      - {write: ci/a.sh, content: {too large to read: a}, effects: [unknown]}
      - {edit script: ci/a.sh, effects: []}
