# yaml-language-server: $schema=https://raw.githubusercontent.com/provenancegate/provenance-gate/main/docs/policy.schema.json
# Holds an agent's change to a file that runs automatically until an independent person approves it.
version: 1

# allow | notify (request reviewers, don't hold) | review (hold until approved) | block
decisions:
  agent: {alarm: block, critical: review, high: review, medium: review}

# An agent's commit may carry no marker, so the gravest changes are held whoever wrote them.
overrides:
  - {effect: [new-auto-run, runs-download, obfuscated], at-least: review}
  # - {rule: agent-instructions, at-most: notify, reason: prose}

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
