matches: [.github/actions/setup/run.sh, .github/workflows/triage.md]
does not match: [.github/workflows/README.md]
cases:
  - name: a Markdown workflow counts, and a README doesn't
    changes:
      - {add: .github/workflows/triage.md, expect: high}
      - {add: .github/workflows/README.md, expect: nothing}

  - name: an agent's instructions for the folder are no workflow
    changes:
      - {write: .github/workflows/AGENTS.md, content: Pin each action., expect: medium from agent-instructions}
