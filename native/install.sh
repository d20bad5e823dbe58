#!/usr/bin/env bash
# Puts the gate's binary in the job's temporary folder, and its path in the step's output "binary".
# A release commit has release.txt, with a checksum and a URL for each archive. Any other commit is built from source.
# This must also work in macOS's bash 3.2 and in Git Bash.
set -euo pipefail

fail() {
  echo "::error::$*"
  exit 1
}

need() {
  command -v "$1" >/dev/null || fail "the runner has no $1; install it and put it on PATH"
}

# Reads standard input: given a Windows path, these programs put a backslash before the checksum.
sha256() {
  if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi | cut -d ' ' -f 1
}

# Prints this runner's platform as the archives' names spell it.
platform() {
  tr '[:upper:]' '[:lower:]' <<<"${RUNNER_OS}_$RUNNER_ARCH" | sed 's/^macos_/darwin_/; s/_x64$/_amd64/'
}

download() {
  local entry expected url actual
  entry=$(grep -E "^[0-9a-f]{64}  [^ ]+_$(platform)\.(tar\.gz|zip)\$" "$release") ||
    fail "native/release.txt has no checksum for $(platform); use another runner, or pin this commit's parent to build from source"
  read -r expected url <<<"$entry"
  if [[ -n ${PROVENANCE_GATE_MIRROR:-} ]]; then
    url=${PROVENANCE_GATE_MIRROR%/}/${url##*/}
  fi
  local archive=${url##*/}

  need curl
  command -v sha256sum >/dev/null || need shasum
  curl --fail --silent --show-error --location --retry 3 --connect-timeout 20 --max-time 300 --output "$archive" --url "$url" ||
    fail "can't download $archive; set PROVENANCE_GATE_MIRROR to the URL of a folder that holds it," \
      "or pin this commit's parent to build from source"
  actual=$(sha256 <"$archive")
  [[ $actual == "$expected" ]] ||
    fail "$archive has the checksum $actual, but this commit expects $expected;" \
      "check the mirror or proxy, and if there is none, tell the Action's maintainers"

  if [[ $archive == *.zip ]]; then
    need unzip
    unzip -q "$archive" "$binary"
  else
    need tar
    tar -xzf "$archive" "$binary"
  fi
  echo "Downloaded $archive, which has the checksum in this commit."
}

# Some hosted runners have Go only in their tool cache, where the last folder is the newest.
find_go() {
  local go
  command -v go >/dev/null && return
  for go in "${RUNNER_TOOL_CACHE:-$folder}"/go/*/*/bin; do
    if [[ -d $go ]]; then PATH=$go:$PATH; fi
  done
  command -v go >/dev/null ||
    fail "this commit is no release, and the runner has no Go to build it; pin a release's commit, or run actions/setup-go first"
}

# The job's Go settings are for its own code. Only those that say where modules come from or are kept still apply.
# Most are set rather than unset, since Go would then take what "go env -w" stored.
reset_go_settings() {
  local setting
  unset GOROOT GOEXPERIMENT GOAMD64 GOARM64 GOFIPS140
  export GOWORK=off GOTOOLCHAIN=auto GO111MODULE=on CGO_ENABLED=0
  export GOFLAGS='-mod=readonly -modcacherw -buildvcs=false -trimpath'
  GOOS=$(go env GOHOSTOS)
  GOARCH=$(go env GOHOSTARCH)
  export GOOS GOARCH
  for setting in GOPATH GOMODCACHE GOCACHE; do
    if [[ $(go env "$setting") == "$GITHUB_WORKSPACE"* ]]; then export "$setting=$folder/$setting"; fi
  done
}

build() {
  # Otherwise a copy of native/ alone would build the program around it, and hand that the token.
  [[ -d $source/gate/internal/action ]] || fail "the gate's source is not beside native/; copy the Action's whole repository"
  find_go
  reset_go_settings
  (cd "$source" && go build -o "$folder/$binary" .) ||
    fail "can't build the gate; it needs Go 1.21 or later and a module proxy (GOPROXY), or pin a release's commit"
  echo "Built the gate from source, as this commit is no release."
}

source=$(cd "$GITHUB_ACTION_PATH/.." && pwd)
release=$source/native/release.txt
binary=provenance-gate
[[ $RUNNER_OS != Windows ]] || binary+=.exe

cd "$RUNNER_TEMP" # in Git Bash, $PWD is then a path without backslashes
folder=$(mktemp -d "$PWD/provenance-gate.XXXXXX")
cd "$folder"
if [[ -e $release ]]; then download; else build; fi
echo "binary=$folder/$binary" >>"$GITHUB_OUTPUT"
