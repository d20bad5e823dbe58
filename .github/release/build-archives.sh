#!/usr/bin/env bash
# Builds HEAD's archives, their SBOMs and the checksums, as VERSION, into dist/.
# Usage: build-archives.sh VERSION
set -euo pipefail
version=$1

bash "$(dirname "$0")/check-version.sh" "$version"
# GoReleaser and Go read the version from a tag. The lasting one goes on the release commit, which needs these checksums.
git tag "$version"
trap 'git tag --delete "$version" >/dev/null' EXIT
GORELEASER_CURRENT_TAG=$version SYFT_CHECK_FOR_APP_UPDATE=false goreleaser release --clean --skip=publish,announce
