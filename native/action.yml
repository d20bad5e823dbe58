# The Action for runners without Docker. Its inputs and outputs are those of ../action.yml; docs/runners.md has the rest.
name: Provenance Gate (native)
description: Hold a pull request when a coding agent changed a file that something more trusted runs later.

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
    value: ${{ steps.gate.outputs.verdict }}
  agent-files:
    description: The number of changed files that an agent wrote.
    value: ${{ steps.gate.outputs.agent-files }}
  held-files:
    description: The number of files that are blocked or await approval.
    value: ${{ steps.gate.outputs.held-files }}
  report:
    description: The JSON report's path, relative to the workspace. Empty when nothing was checked.
    value: ${{ steps.gate.outputs.report }}
  sarif:
    description: The SARIF report's path, relative to the workspace. Empty when nothing was checked.
    value: ${{ steps.gate.outputs.sarif }}

runs:
  using: composite
  steps:
    # A step of its own, so that neither the download nor the build gets the token.
    - name: Install provenance-gate
      id: install
      shell: bash
      run: exec "$BASH" "$GITHUB_ACTION_PATH/install.sh"
    - name: Run provenance-gate
      id: gate
      shell: bash
      env:
        INPUT_TOKEN: ${{ inputs.token }}
        INPUT_POLICY: ${{ inputs.policy }}
        INPUT_CONTEXT: ${{ inputs.context }}
        INPUT_COMMENT: ${{ inputs.comment }}
        INPUT_MODE: ${{ inputs.mode }}
        # A shell may drop a name with a hyphen, so these two get theirs from env.
        INPUT_REQUEST_REVIEWERS: ${{ inputs.request-reviewers }}
        INPUT_FAIL_JOB: ${{ inputs.fail-job }}
        # The runner leaves GITHUB_ACTION_REPOSITORY empty in a composite action's scripts.
        ACTION_REPOSITORY: ${{ github.action_repository }}
        # Git Bash would turn an input that starts with a slash into a Windows path.
        MSYS2_ENV_CONV_EXCL: INPUT_
        BINARY: ${{ steps.install.outputs.binary }}
      # The runner signals only the step's own process when a job is cancelled, so the binary must become that process.
      run: >-
        exec env
        "INPUT_REQUEST-REVIEWERS=$INPUT_REQUEST_REVIEWERS"
        "INPUT_FAIL-JOB=$INPUT_FAIL_JOB"
        "GITHUB_ACTION_REPOSITORY=$ACTION_REPOSITORY"
        "$BINARY" action
