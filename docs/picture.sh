#!/usr/bin/env bash
# Remakes docs/comment.png from a real run of the Action against the fake GitHub, styled as GitHub styles Markdown.
# Only GitHub can show a permalink as code, so they stay links here.
# Given a folder, it also leaves pictures of a pass, a block and a 5,000-file pull request there.
set -euo pipefail
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

COMMENT_DIR=$work go test ./gate/cli -count=1 -run 'TestScenarios/^comments$'
npm install --silent --ignore-scripts --prefix "$work" marked@15 github-markdown-css@5

photograph() { # state, height, file
  {
    echo '<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="node_modules/github-markdown-css/github-markdown-light.css">'
    echo '<body style="margin:8px"><div class="markdown-body" style="font-size:14px;padding:16px;border:1px solid #d1d9e0;border-radius:6px">'
    sed -E 's|http://127\.0\.0\.1:[0-9]+|https://github.example|g' "$work/$1.md" | "$work/node_modules/.bin/marked" --gfm --breaks
  } >"$work/$1.html"
  local flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync)
  [ "$(id -u)" != 0 ] || flags+=(--no-sandbox) # Chromium won't start as root otherwise
  chromium "${flags[@]}" --user-data-dir="$work/profile" --hide-scrollbars --force-device-scale-factor=1.5 \
    --window-size="900,$2" --screenshot="$3" "file://$work/$1.html" 2>/dev/null
}

photograph hold 895 "$PWD/docs/comment.png"
for state in ${1:+pass block large}; do
  photograph "$state" 900 "$1/$state.png"
done
