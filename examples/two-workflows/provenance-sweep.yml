# Checks every open pull request again. This is a file of its own because GitHub switches off a scheduled workflow,
# with all its triggers, after 60 quiet days in a public repository. Give the gate the same inputs in both files.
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
      - name: provenance-gate
        uses: provenancegate/provenance-gate@main # zizmor: ignore[unpinned-uses] unpublished, so there is no commit to pin
        with:
          mode: enforce # "observe" reports what would be held, and stays green
          comment: held # comments only when something is or was held
