#!/usr/bin/env bash
# Pushes the tag and publishes dist/ as its release. gh reads the token from GH_TOKEN.
# Usage: publish.sh VERSION
set -euo pipefail
version=$1 options=(--verify-tag --generate-notes)
[[ $version != *-* ]] || options+=(--prerelease)

bash "$(dirname "$0")/check-archives.sh" "$version"
git -c credential.helper='!gh auth git-credential' push origin "refs/tags/$version"
gh release create "$version" "${options[@]}" dist/*.tar.gz dist/*.zip dist/*.sbom.json dist/checksums.txt
