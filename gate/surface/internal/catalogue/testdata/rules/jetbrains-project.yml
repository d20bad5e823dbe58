matches: [.idea/workspace.xml]
does not match: [.idea/codeStyles/Project.xml]
cases:
  - name: editors
    changes:
      - {write: .idea/workspace.xml, content: '<project><component name="Git.Settings"/></project>', expect: critical}
      - {write: .idea/codeStyles/Project.xml, content: '<component/>', expect: nothing}
