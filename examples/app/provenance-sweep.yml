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
    environment: # holds the App's key; limit it to the default branch with "Selected branches and tags"
      name: provenance-gate
    steps:
      - id: app
        uses: actions/create-github-app-token@1b10c78c7865c340bc4f6099eb2f838309f1e8c3 # v3.1.1
        with:
          client-id: ${{ vars.PROVENANCE_CLIENT_ID }}
          private-key: ${{ secrets.PROVENANCE_APP_KEY }}
          permission-contents: read
          permission-pull-requests: write
          permission-statuses: write
          permission-merge-queues: read
          permission-members: read # for teams; remove it in a personal account, which has none
      - name: provenance-gate
        uses: provenancegate/provenance-gate@main # zizmor: ignore[unpinned-uses] unpublished, so there is no commit to pin
        with:
          token: ${{ steps.app.outputs.token }}
          mode: enforce # "observe" reports what would be held, and stays green
          comment: held # comments only when something is or was held
