# Announces that a pull request changed, which starts provenance-gate.yml from the default branch.
# It has no permissions and passes nothing on. Keep it on every branch that pull requests merge into.
name: provenance-signal
on:
  pull_request:
    types: [opened, reopened, synchronize, edited, ready_for_review, closed]
  pull_request_review:
    types: [submitted, dismissed]
  merge_group:
permissions: {}
jobs:
  signal:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - run: 'true'
