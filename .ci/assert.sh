# shellcheck shell=bash
# Sourced by the stages that check scripts.

fail() { echo "FAILED: $*" >&2; exit 1; }

# same WHAT GOT WANT
same() { [[ $2 == "$3" ]] || fail "$1 is \"$2\", want \"$3\""; }

# refused PHRASE COMMAND...: the command fails, and says PHRASE.
refused() {
  local pattern=$1 said
  shift
  if said=$("$@" 2>&1); then fail "$* was accepted"; fi
  [[ $said == *"$pattern"* ]] || fail "$* said: $said"
}

# install_native ACTION [NAME=VALUE...] runs the install step of the native action in the folder ACTION, as a Linux runner
# with those variables would, and prints the binary's path. The workspace must stay as it was.
install_native() {
  local action=$1 job before status=0
  shift
  job=$(mktemp -d "$CI_SCRATCH/the job.XXXXXX")
  mkdir -p "$job"/{home,temp} "$CI_SCRATCH/workspace"
  before=$(find "$CI_SCRATCH/workspace")
  env --ignore-environment --chdir "$CI_SCRATCH/workspace" PATH="$PATH" HOME="$job/home" \
    RUNNER_OS=Linux RUNNER_ARCH="$(go env GOARCH | sed 's/amd64/X64/; s/arm64/ARM64/')" RUNNER_TEMP="$job/temp" \
    GITHUB_ACTION_PATH="$action" GITHUB_WORKSPACE="$CI_SCRATCH/workspace" GITHUB_OUTPUT="$job/outputs" \
    "$@" "$BASH" "$action/install.sh" >&2 || status=$?
  same "the workspace" "$(find "$CI_SCRATCH/workspace")" "$before"
  [[ $status -ne 0 ]] || sed -n 's/^binary=//p' "$job/outputs"
  return "$status"
}

# only_on_path PROGRAM... prints a PATH that has just these programs.
only_on_path() {
  local folder program
  folder=$(mktemp -d "$CI_SCRATCH/path.XXXXXX")
  for program in "$@"; do
    ln -s "$(command -v "$program")" "$folder/"
  done
  echo "$folder"
}
