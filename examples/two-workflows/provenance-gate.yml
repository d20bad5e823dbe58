# Sets the commit status "provenance-gate". GitHub loads this file from the default branch, so a pull request
# can't edit it away. provenance-signal.yml starts it.
name: provenance-evaluate
on: # zizmor: ignore[dangerous-triggers] nothing from the pull request is checked out or run
  workflow_run:
    workflows: [provenance-signal]
    types: [requested, completed]
  issue_comment:
    types: [created, edited, deleted] # an approving comment can be withdrawn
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
      group: provenance-${{ github.event.workflow_run.head_sha || github.event.comment.id }}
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
