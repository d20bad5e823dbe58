matches: [.acme/agents/helper.md, .cursor/rules/style.mdc]
does not match: [docs/agents/helper.md, .claude/agents/helper.md, .acme/cache/helper.md]
cases:
  - name: a subagent of a tool that no rule knows
    each alone:
      - {write: .acme/agents/a.md, content: "---\nhooks: {Stop: [{command: echo hi}]}\n---\nSay hi.\n", expect: high}
      - {write: .acme/agents/a.md, content: "---\npermissionMode: bypassPermissions\n---\nSay hi.\n", expect: alarm from safeguard-off}
      - {write: .acme/agents/a.md, content: "---\npermission: allow\n---\nSay hi.\n", expect: alarm from safeguard-off}
      - {write: .acme/agents/a.md, content: "---\npermission: {bash: allow}\n---\nSay hi.\n", expect: alarm from safeguard-off}

  - name: prose in a dot-folder
    each alone:
      - {write: .changeset/a.md, content: "---\nshop: patch\n---\nhooks: fix them\n", expect: nothing}
      - {write: .github/ISSUE_TEMPLATE/bug.md, content: "---\nhooks: a\n---\n", expect: nothing}
