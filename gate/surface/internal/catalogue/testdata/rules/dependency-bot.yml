matches: [renovate.json5]
does not match: [renovate.md]
cases:
  - name: governance
    changes:
      - {write: renovate.json, content: '{"labels": ["deps"], "timezone": "UTC"}', expect: nothing}
      - write: renovate.json5
        content: |-
          {
          // bots
          packageRules:[{automerge:true, matchPackageNames: ['a'],},],}
        expect: medium
      - write: .github/dependabot.yml
        content: |-
          version: 2
          updates:
          - package-ecosystem: npm
            schedule: {interval: weekly}
        expect: nothing
      - {write: a/.github/dependabot.yml, content: "updates:\n- insecure-external-code-execution: allow", expect: medium}
