#!/usr/bin/env bash
# Fails unless dist/ holds exactly the archives that VERSION's commit expects. The native action would refuse others.
# Usage: check-archives.sh VERSION
set -euo pipefail
version=$1

expected=$(git show "refs/tags/$version:native/release.txt" | sed 's|  .*/|  |' | sort)
actual=$(cd dist && sha256sum -- *.tar.gz *.zip | sort)
if [[ $actual != "$expected" ]]; then
  echo "the archives in dist/ are not those in the commit of $version; delete the tag and make the release again" >&2
  exit 1
fi
