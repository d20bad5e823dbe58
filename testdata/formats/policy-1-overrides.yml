# Every key of overrides.
version: 1
overrides:
  - {effect: [new-auto-run, runs-download, obfuscated], at-least: review}
  - {rule: agent-instructions, at-most: notify, reason: prose}
  - glob: ".github/workflows/**"
    key: "jobs.*.env.LOG_*"
    origin: agent
    at-most: allow
    reason: log levels
  - {via: .github/workflows/ci.yml, origin: [agent, bot], at-most: notify, reason: has no token}
