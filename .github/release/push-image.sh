#!/usr/bin/env bash
# Pushes the local manifest list NAME with its images, and prints the digest that the list has at DESTINATION.
# Usage: push-image.sh NAME DESTINATION
set -euo pipefail

digest=$(mktemp)
trap 'rm -f "$digest"' EXIT
buildah manifest push --all --quiet --digestfile "$digest" "$1" "$2" >&2
cat "$digest"
