#!/usr/bin/env bash
# Builds the Dockerfile for amd64 and arm64, as the local manifest list NAME.
# Usage: build-image.sh VERSION NAME [BUILDAH-OPTION...]
set -euo pipefail
version=$1 name=$2
shift 2

compiled=$(mktemp)
trap 'rm -f "$compiled"' EXIT

# The first stage runs apart, so that Go cross-compiles instead of being emulated. "FROM --platform=$BUILDPLATFORM" would
# do that too, but older builders refuse it, and runners build this Dockerfile with whatever they have.
for arch in amd64 arm64; do
  options=(--build-arg "GOARCH=$arch" --build-arg "VERSION=$version" "$@")
  buildah build --target build --iidfile "$compiled" "${options[@]}" .
  buildah build --platform "linux/$arch" --build-context "build=container-image://$(<"$compiled")" --manifest "$name" \
    --label "org.opencontainers.image.version=$version" --label org.opencontainers.image.licenses=Apache-2.0 "${options[@]}" .
done
