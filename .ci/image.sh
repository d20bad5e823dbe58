# shellcheck shell=bash
# Sourced by the stages that need the Action's image. It points buildah at a store of this run's own and builds the
# Dockerfile there, once. With no network, the base is a stand-in made of busybox and this machine's git.
# Its arm64 form holds the same programs under another label, so nothing is emulated.

export CI_IMAGE=localhost/provenance-gate CI_VERSION=v0.999.0
export BUILDAH_ISOLATION=chroot CONTAINERS_STORAGE_CONF=$CI_SCRATCH/storage.conf

# Go, its modules and its build cache are lent to the build, and stay out of the image.
offline_build=(
  --quiet --pull-never
  --build-arg BUILD_IMAGE=localhost/base --build-arg RUN_IMAGE=localhost/base --build-arg GOPROXY=file:///modules
  --volume "$(go env GOROOT):/usr/local/go:ro"
  --volume "$(go env GOMODCACHE)/cache/download:/modules:ro"
  --volume "$(go env GOCACHE):/root/.cache/go-build"
)

make_base() {
  local root=$CI_SCRATCH/base programs arch container
  programs=(/usr/bin/git "$(/usr/bin/git --exec-path)/git-remote-http")
  install -d "$root"/{bin,etc,root}
  install -d -m 1777 "$root/tmp"
  install /bin/busybox "$root/bin/sh"
  { printf '%s\n' "${programs[@]}" && ldd "${programs[@]}" | grep -oP '/\S+(?= \(0x)'; } |
    sort -u | xargs cp --dereference --parents --target-directory "$root"
  for arch in amd64 arm64; do
    container=$(buildah from scratch)
    buildah copy --quiet "$container" "$root" /
    buildah config --arch "$arch" --env PATH=/usr/local/go/bin:/usr/bin:/bin --env HOME=/root "$container"
    buildah commit --quiet --rm --manifest localhost/base "$container" "localhost/base-$arch"
  done
}

if [[ ! -e $CI_SCRATCH/image-built ]]; then
  printf '[storage]\ndriver = "vfs"\ngraphroot = "%s"\nrunroot = "%s"\n' "$CI_SCRATCH/images" "$CI_SCRATCH/containers" \
    >"$CONTAINERS_STORAGE_CONF"
  make_base
  bash .github/release/build-image.sh "$CI_VERSION" "$CI_IMAGE" "${offline_build[@]}"
  touch "$CI_SCRATCH/image-built"
fi
