# The quick start, with findings in code scanning too. Save it as .github/workflows/provenance-gate.yml,
# beside provenance-sweep.yml.
name: provenance-evaluate
on:
  pull_request:
    types: [opened, reopened, synchronize, edited, ready_for_review, closed]
  pull_request_review:
    types: [submitted, dismissed]
  merge_group:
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
    permissions:
      contents: read # to fetch the commits
      pull-requests: write # to comment and request reviewers
      statuses: write # to set the required status
      security-events: write # to upload the findings
      actions: read # the upload reads its own run in a private repository
    steps:
      - name: provenance-gate
        id: gate
        uses: provenancegate/provenance-gate@main # zizmor: ignore[unpinned-uses] unpublished, so there is no commit to pin
        with:
          mode: enforce # "observe" reports what would be held, and stays green
          comment: held # comments only when something is or was held
      # A review uploads too, so that an approval closes the alerts.
      - if: github.event.pull_request && steps.gate.outputs.sarif != ''
        uses: github/codeql-action/upload-sarif@8aad20d150bbac5944a9f9d289da16a4b0d87c1e # v4.36.2
        with:
          sarif_file: ${{ steps.gate.outputs.sarif }}
          category: provenance-gate
          ref: refs/pull/${{ github.event.pull_request.number }}/head # line numbers refer to the head, not to GitHub's test merge
          sha: ${{ github.event.pull_request.head.sha }}
