# Sets the commit status "provenance-gate". A pull request runs its own copy of this file, so it can edit the gate away.
# A run for a fork or for Dependabot can't write the status: a "/provenance" comment or the schedule then does.
name: provenance-evaluate
on:
  pull_request:
    types: [opened, reopened, synchronize, edited, ready_for_review, closed]
  pull_request_review:
    types: [submitted, dismissed]
  merge_group:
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
    permissions:
      contents: read # to fetch the commits
      pull-requests: write # to comment and request reviewers
      statuses: write # to set the required status
    steps:
      - name: provenance-gate
        uses: provenancegate/provenance-gate@main # zizmor: ignore[unpinned-uses] unpublished, so there is no commit to pin
        with:
          mode: enforce # "observe" reports what would be held, and stays green
