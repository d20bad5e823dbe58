# Every key of the first release's policy.
version: 1
decisions:
  agent: {alarm: block, critical: review, high: notify, medium: allow}
  bot: {alarm: block, critical: review, high: notify, medium: allow}
  human: {alarm: block, critical: review, high: notify, medium: allow}
evidence: declared
approval:
  from: ["@ann", "@acme/security", codeowners]
  count: 2
  independent: false
paths:
  - {glob: "deploy/**", tier: high, reason: runs in production, from: ["@acme/operations"]}
exceptions:
  - {glob: "examples/**", rule: direnv, reason: only read, expires: 2027-06-30}
agents:
  - {id: house-agent, emails: [agent@example.com], logins: [house-agent], branches: [house/]}
