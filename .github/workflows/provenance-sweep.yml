# Checks every open pull request again. This is a file of its own because GitHub switches off a scheduled workflow,
# with all its triggers, after 60 quiet days in a public repository. Give the gate the same inputs in both files.
# The project gates itself. GitHub loads this file from main, and the Action is built from main,
# so a pull request's copy of either never runs here.
name: provenance-sweep
on:
  schedule:
    - cron: '23 * * * *' # repairs what no event announced, such as a reviewer losing access
  workflow_dispatch:
permissions: {}
jobs:
  evaluate: # not "provenance-gate": a job of that name could pass for the status
    runs-on: ubuntu-latest
    timeout-minutes: 30
    concurrency:
      group: provenance-sweep
      cancel-in-progress: false
    permissions:
      contents: read # to fetch the commits
      pull-requests: write # to comment and request reviewers
      statuses: write # to set the required status
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: refs/heads/main
          persist-credentials: false
      - name: provenance-gate
        uses: ./
        with:
          comment: held # comments only when something is or was held
