extends: acme/.github
approval: {from: ["@acme/sre"]}
decisions:
  agent: {medium: block}
paths:
  - {glob: "deploy/**", tier: high}
