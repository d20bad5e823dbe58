# yaml-language-server: $schema=https://raw.githubusercontent.com/provenancegate/provenance-gate/main/docs/policy.schema.json
# Inherits the central policy. This file may add to it and tighten it, and can't loosen the tiers that it locks.
version: 1
extends: acme/.github

# More sensitive paths. At a locked tier, "from" is needed as well as the central approvers.
# paths:
#   - {glob: "deploy/**", tier: high, reason: applied on merge, from: ["@acme/sre"]}
