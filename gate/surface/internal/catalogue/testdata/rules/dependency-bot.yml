matches: [renovate.json5]
does not match: [renovate.md]
cases:
  - name: labels and schedules
    changes:
      - {write: renovate.json, content: '{"labels": ["deps"], "timezone": "UTC"}', expect: nothing}
      - write: .github/dependabot.yml
        content: |
          version: 2
          updates:
          - package-ecosystem: npm
            schedule: {interval: weekly}
        expect: nothing

  - name: merging by itself, and running a package's code
    changes:
      - write: renovate.json5
        content: |
          {
            // bots
            packageRules: [{automerge: true, matchPackageNames: ['a'],},],
          }
        expect: medium
      - {write: .github/dependabot.yml, content: 'updates: [{insecure-external-code-execution: allow}]', expect: medium}

  - name: Renovate's command after an upgrade
    before:
      renovate.json: '{"postUpgradeTasks": {"commands": ["./scripts/regenerate.sh"]}}'
    changes:
      - {edit script: scripts/regenerate.sh, expect: medium on CI}
