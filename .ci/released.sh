# shellcheck shell=bash
# Sourced by the scripts that need the released source.

# unpack_released FOLDER puts the files of the commit in .ci/released-commit into a new folder.
unpack_released() {
  local commit
  commit=$(cat .ci/released-commit)
  if ! git cat-file -e "$commit^{commit}" 2>/dev/null; then
    echo "this clone lacks the released commit $commit; run \"git fetch --unshallow\"" >&2
    return 1
  fi
  mkdir "$1" && git archive "$commit" | tar -x -C "$1"
}
