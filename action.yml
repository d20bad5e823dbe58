name: Provenance Gate
description: Hold a pull request when a coding agent changed a file that something more trusted runs later.
branding:
  icon: shield
  color: purple

inputs:
  token:
    description: >-
      Reads the pull request and writes the status, the comment and review requests.
      With a GitHub App's token, teams can be approvers and a pull request can't forge the status.
      If the policy extends a central one, the token must be able to read that repository's contents.
    default: ${{ github.token }}
  policy:
    description: >-
      The policy's path, read from the default branch.
      When empty, .github/provenance-gate.yml or .yaml is used if it exists.
    default: ""
  context:
    description: The name of the commit status. Make this status a required check.
    default: provenance-gate
  comment:
    description: >-
      When to comment: held (when something is or was held), auto (also when an agent wrote something), always or never.
      An existing comment is always kept up to date.
    default: auto
  request-reviewers:
    description: "Whether to request reviews from those who can approve: true or false."
    default: "true"
  mode:
    description: >-
      enforce or observe. With observe, the Action only reports what would be held.
      The status stays green, and no review is requested.
    default: enforce
  fail-job:
    description: >-
      auto or true. With auto, a held pull request fails the job only if the status can't be written.
      With true, a held pull request always fails the job.
    default: auto

outputs:
  verdict:
    description: pass, review, block, error, or none when there was nothing to check.
  agent-files:
    description: The number of changed files that an agent wrote.
  held-files:
    description: The number of files that are blocked or await approval.
  report:
    description: The JSON report's path, relative to the workspace. Empty when nothing was checked.
  sarif:
    description: The SARIF report's path, relative to the workspace. Empty when nothing was checked.

runs:
  using: docker
  image: Dockerfile
