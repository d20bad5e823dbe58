#!/usr/bin/env bash
# Makes and tags the release commit, in which action.yml runs IMAGE and the native action runs the archives in dist/.
# It is on no branch, so that the default branch goes on building from source.
# Usage: commit.sh VERSION IMAGE@DIGEST REPOSITORY-URL
set -euo pipefail
version=$1 image=$2 repository=$3

bash "$(dirname "$0")/check-version.sh" "$version"
if [[ ! $image =~ ^[a-z0-9][a-z0-9._:/-]*@sha256:[0-9a-f]{64}$ ]]; then
  echo "\"$image\" doesn't name an image by digest; write it as NAME@sha256:DIGEST, in lower case" >&2
  exit 1
fi
if ! grep -qx '  image: Dockerfile' action.yml; then
  echo "action.yml doesn't build the Dockerfile; release from the default branch" >&2
  exit 1
fi
if [[ ! $repository =~ ^https?://[A-Za-z0-9._:/-]+$ ]]; then
  echo "\"$repository\" is no repository's URL; write it as https://HOST/OWNER/REPO" >&2
  exit 1
fi
if ! archives=$(grep -E "_${version#v}_[a-z0-9_]+\.(tar\.gz|zip)\$" dist/checksums.txt); then
  echo "dist/ has no archives of $version; run build-archives.sh first" >&2
  exit 1
fi

git switch --quiet --detach
sed -i "s|^  image: Dockerfile\$|  image: docker://$image|" action.yml
while read -r checksum name; do
  echo "$checksum  $repository/releases/download/$version/$name"
done <<<"$archives" >native/release.txt
git add action.yml native/release.txt
git -c user.name='github-actions[bot]' -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
  commit --quiet -m "Release $version" -m "Name the image and the archives by hash, so that pinning this commit pins what runs."
git tag "$version"
