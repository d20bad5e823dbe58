# docs/releasing.md describes the steps.
name: Release

on:
  workflow_dispatch:
    inputs:
      version:
        description: The new tag, such as v1.2.3
        required: true

permissions: {}

concurrency: release

jobs:
  release:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: write # the tag and the release
      packages: write # the image
      id-token: write # signing the attestations
      attestations: write # storing them
    env:
      VERSION: ${{ inputs.version }}
      REGISTRY: ${{ vars.IMAGE_REGISTRY }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          persist-credentials: false
      - name: Check the request
        env:
          DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
        run: |
          : "${REGISTRY:?set the repository variable IMAGE_REGISTRY}"
          [[ $GITHUB_REF == "refs/heads/$DEFAULT_BRANCH" ]] || { echo "release from $DEFAULT_BRANCH" >&2; exit 1; }
          bash .github/release/check-version.sh "$VERSION"
      - uses: actions/setup-go@b7ad1dad31e06c5925ef5d2fc7ad053ef454303e # v7.0.0
        with:
          go-version: "1.26"
          check-latest: true
          cache: false # another run could have poisoned it
      - uses: mamba-org/setup-micromamba@d7c9bd84e824b79d2af72a2d4196c7f4300d3476 # v3.0.0
        with:
          environment-file: .ci/tools.yml
      - run: go test ./...

      - name: Build the archives
        run: micromamba run --name tools bash .github/release/build-archives.sh "$VERSION"
      - name: Install an arm64 emulator # for "apk add" and for the image's trial run
        run: sudo apt-get update && sudo apt-get install --yes qemu-user-static
      - name: Build and push the image
        id: image
        env:
          TOKEN: ${{ github.token }}
        run: |
          name=$REGISTRY/${GITHUB_REPOSITORY,,}
          bash .github/release/build-image.sh "$VERSION" localhost/provenance-gate \
            --label "org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
          for arch in amd64 arm64; do
            buildah run "$(buildah from --pull-never --arch "$arch" localhost/provenance-gate)" -- /usr/local/bin/provenance-gate demo
          done
          buildah login --username "$GITHUB_ACTOR" --password-stdin "$REGISTRY" <<<"$TOKEN"
          digest=$(bash .github/release/push-image.sh localhost/provenance-gate "docker://$name:$VERSION")
          buildah logout "$REGISTRY"
          printf 'name=%s\ndigest=%s\n' "$name" "$digest" >>"$GITHUB_OUTPUT"
      - name: Make the release commit
        env:
          IMAGE: ${{ steps.image.outputs.name }}@${{ steps.image.outputs.digest }}
        run: bash .github/release/commit.sh "$VERSION" "$IMAGE" "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"

      - name: Attest the image
        uses: actions/attest-build-provenance@a2bbfa25375fe432b6a289bc6b6cd05ecd0c4c32 # v4.1.0
        with:
          subject-name: ${{ steps.image.outputs.name }}
          subject-digest: ${{ steps.image.outputs.digest }}
      - name: Attest the archives and SBOMs
        uses: actions/attest-build-provenance@a2bbfa25375fe432b6a289bc6b6cd05ecd0c4c32 # v4.1.0
        with:
          subject-checksums: dist/checksums.txt
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: bash .github/release/publish.sh "$VERSION"
