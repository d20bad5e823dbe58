# yaml-language-server: $schema=../docs/policy.schema.json
version: 1

# The gate's workflow builds the Action from main and runs it with a token that can write statuses.
paths:
  - {glob: action.yml, tier: critical, reason: defines the Action that gates this repository}
  - {glob: Dockerfile, tier: critical, reason: builds the Action that gates this repository}
  - {glob: "native/**", tier: critical, reason: installs and runs the Action on runners without Docker}
  - {glob: "gate/internal/setup/templates/**", tier: high, reason: init writes these workflows into other repositories}
  - {glob: "examples/**/*.yml", tier: medium, reason: people copy these into their repositories}
