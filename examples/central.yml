# yaml-language-server: $schema=https://raw.githubusercontent.com/provenancegate/provenance-gate/main/docs/policy.schema.json
# An organisation's central policy. Keep it as .github/provenance-gate.yml in a repository that few people can write to.
version: 1

# A repository can't loosen these tiers. Each repository sets its own decisions for "medium".
locked: [alarm, critical, high]

approval:
  from: ["@acme/security"] # they need write access to each repository

overrides:
  - {effect: [new-auto-run, runs-download, obfuscated], at-least: review}

exceptions:
  - {glob: "fixtures/**", rule: embedded-git-dir, reason: test data, repos: [shop, "tools-*"]}
