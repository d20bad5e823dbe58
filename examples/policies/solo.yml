# yaml-language-server: $schema=https://raw.githubusercontent.com/provenancegate/provenance-gate/main/docs/policy.schema.json
# For one maintainer: holds an agent's change to a file that runs automatically until you have read it.
version: 1

# An agent's commit may carry no marker, so the gravest changes are held whoever wrote them.
overrides:
  - {effect: [new-auto-run, runs-download, obfuscated], at-least: review}
  # - {rule: agent-instructions, at-most: notify, reason: prose}

# To approve your own pull request, comment "/provenance approve <head sha>".
# An agent that holds your token could post that too, so deny it. For Claude Code, in .claude/settings.json:
#   {"permissions": {"deny": ["Bash(*provenance approve*)"]}}
approval:
  independent: false

# More sensitive paths.
# paths:
#   - {glob: "deploy/**", tier: high, reason: applied on merge}

# Findings to set aside. "provenance-gate explain PATH" names a file's rules.
# exceptions:
#   - {glob: "fixtures/**", rule: embedded-git-dir, reason: test data}
