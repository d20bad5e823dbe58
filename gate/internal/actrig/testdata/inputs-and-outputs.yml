# Gives the native action inputs that are not its defaults, and prints its outputs and what it left in the workspace.
name: inputs-and-outputs
on: pull_request
permissions: {}
jobs:
  evaluate:
    runs-on: ubuntu-latest
    steps:
      - id: gate
        uses: provenancegate/provenance-gate/native@main # zizmor: ignore[unpinned-uses] act is given this folder for it
        continue-on-error: true
        with:
          context: it's "the" $gate
          request-reviewers: "false"
          fail-job: "true"
      - env:
          OUTCOME: ${{ steps.gate.outcome }}
          VERDICT: ${{ steps.gate.outputs.verdict }}
          AGENT_FILES: ${{ steps.gate.outputs.agent-files }}
          HELD_FILES: ${{ steps.gate.outputs.held-files }}
          REPORT: ${{ steps.gate.outputs.report }}
          SARIF: ${{ steps.gate.outputs.sarif }}
        run: |
          echo "outcome=$OUTCOME verdict=$VERDICT agent-files=$AGENT_FILES held-files=$HELD_FILES"
          echo "report=$(jq -r .verdict "$REPORT") sarif=$(jq -r .version "$SARIF")"
          rm "$REPORT" "$SARIF"
          rmdir "$(dirname "$REPORT")"
          echo "left=[$(ls -A)]"
