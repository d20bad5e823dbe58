# Lists the held changes that reached the branch each week. Fails if one had no valid approval, or if the audit can't tell.
name: provenance-audit
on:
  schedule:
    - cron: '41 6 * * 1'
  workflow_dispatch:
permissions: {}
jobs:
  audit:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read # to fetch the history
      pull-requests: read # to check each change's pull request
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          path: audited
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: provenancegate/provenance-gate # unpublished: name your copy, and a commit of it
          ref: main
          path: tool
          persist-credentials: false
      - uses: actions/setup-go@b7ad1dad31e06c5925ef5d2fc7ad053ef454303e # v7.0.0
        with:
          go-version-file: tool/go.mod
          cache: false
      - run: go build -C tool -o "$RUNNER_TEMP/provenance-gate" .
      - name: Audit the last eight days
        env:
          GITHUB_TOKEN: ${{ github.token }} # if teams approve, use an App's token, which can read them
        run: |
          "$RUNNER_TEMP/provenance-gate" audit --repo audited --since 8d \
            --fail-on unapproved,direct-push --format markdown >> "$GITHUB_STEP_SUMMARY"
