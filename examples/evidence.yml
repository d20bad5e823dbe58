# The two-workflow set-up, keeping and signing each JSON report. Save it as .github/workflows/provenance-gate.yml,
# beside provenance-signal.yml and provenance-sweep.yml. To verify a report later:
#
#   gh run download RUN --name provenance-report-1
#   gh attestation verify report.json --repo OWNER/REPO --source-ref refs/heads/main \
#     --signer-workflow OWNER/REPO/.github/workflows/provenance-gate.yml    # this workflow wrote these bytes
#   provenance-gate replay report.json                                      # the verdict follows from its facts
#
# In a private repository, attestations need GitHub Enterprise Cloud.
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
      id-token: write # to sign
      attestations: write # to store the signature
    steps:
      - name: provenance-gate
        id: gate
        uses: provenancegate/provenance-gate@main # zizmor: ignore[unpinned-uses] unpublished, so there is no commit to pin
        with:
          mode: enforce # "observe" reports what would be held, and stays green
          comment: held # comments only when something is or was held
      - id: attest
        if: steps.gate.outputs.report != ''
        uses: actions/attest@1e69f48acb82d1966a394da916b4c1698aa569d6 # v4.2.2
        with:
          subject-path: ${{ steps.gate.outputs.report }}
      - if: steps.attest.outcome == 'success'
        uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: provenance-report-${{ github.run_attempt }}
          path: ${{ steps.gate.outputs.report }}
          retention-days: 90
