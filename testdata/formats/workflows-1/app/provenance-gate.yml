# Sets the commit status "provenance-gate" as a GitHub App, which no other workflow can pose as.
# GitHub loads this file from the default branch. provenance-signal.yml starts it.
name: provenance-evaluate
on: # zizmor: ignore[dangerous-triggers] nothing from the pull request is checked out or run
  workflow_run:
    workflows: [provenance-signal]
    types: [requested, completed]
  issue_comment:
    types: [created, edited, deleted] # an approving comment can be withdrawn
  schedule:
    - cron: '23 * * * *' # repairs what no event announced, such as a reviewer losing access
  workflow_dispatch:
permissions: {}
jobs:
  evaluate: # not "provenance-gate": a job of that name could pass for the status
    if: >-
      github.event_name != 'issue_comment' ||
      (github.event.issue.pull_request && github.event.comment.user.type == 'User' &&
      (contains(github.event.comment.body, '/provenance') || contains(github.event.changes.body.from, '/provenance')))
    runs-on: ubuntu-latest
    timeout-minutes: 30
    concurrency:
      group: provenance-${{ github.event.workflow_run.head_sha || github.event.comment.id || 'sweep' }}
      cancel-in-progress: false
    environment: # holds the App's key; limit it to the default branch with "Selected branches and tags"
      name: provenance-gate
      deployment: false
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
