name: Provenance Gate
description: Hold a pull request when a coding agent changed a file that something more trusted runs later.
branding:
  icon: shield
  color: purple

inputs:
  token:
    description: >-
      Reads the pull request and writes the status, the comment and review requests.
      An App's token allows teams, and a status that a pull request can't forge.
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
    description: enforce, or observe, which reports what would be held, stays green and requests nobody.
    default: enforce
  fail-job:
    description: >-
      auto or true. With auto, the job passes once the verdict is posted as a status, and fails for a held
      verdict only when the status can't be written. With true, a held verdict always fails the job.
    default: auto

outputs:
  verdict:
    description: pass, review, block, error, or none when there was nothing to judge.
  agent-files:
    description: The number of changed files that an agent wrote.
  held-files:
    description: The number of files that are blocked or await approval.
  report:
    description: The JSON report's path, relative to the workspace. Empty when nothing was judged.
  sarif:
    description: The SARIF report's path, relative to the workspace. Empty when nothing was judged.

runs:
  using: docker
  image: Dockerfile
