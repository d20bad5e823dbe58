# yaml-language-server: $schema=https://raw.githubusercontent.com/provenancegate/provenance-gate/main/docs/policy.schema.json
# Holds every change to a file that runs automatically, whoever wrote it: an agent's commit may carry no marker.
version: 1

# allow | notify (request reviewers, don't hold) | review (hold until approved) | block
decisions:
  agent: {alarm: block, critical: review, high: review, medium: review}
  bot: {alarm: review, critical: review, high: review, medium: review}
  human: {alarm: review, critical: review, high: review, medium: review}

approval:
  # from: ["@acme/security", codeowners] # without it, anyone with write access; teams need the App set-up
  count: 1
  independent: true # whoever opened the pull request or ran the agent can't approve

# More sensitive paths.
# paths:
#   - {glob: "deploy/**", tier: high, reason: applied on merge}

# Findings to set aside. "provenance-gate explain PATH" names a file's rules.
# exceptions:
#   - {glob: "fixtures/**", rule: embedded-git-dir, reason: test data}
