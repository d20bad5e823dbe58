#!/usr/bin/env bash
# Remakes docs/audit.png from the made-up audit in the renderer's tests.
# Given a folder, it also leaves the pages there, with 0, 120 and 5,000 entries.
set -euo pipefail
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
pages=$(realpath "${1:-$work}")

AUDIT_PAGES=$pages go test ./gate/internal/render -count=1 -run TestAuditPageListsEveryEntry

flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync)
[ "$(id -u)" != 0 ] || flags+=(--no-sandbox) # Chromium won't start as root otherwise
chromium "${flags[@]}" --user-data-dir="$work/profile" --hide-scrollbars --window-size=1000,750 \
  --screenshot="$PWD/docs/audit.png" "file://$pages/audit-120.html" 2>/dev/null
