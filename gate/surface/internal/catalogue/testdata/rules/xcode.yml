matches: [App.xcodeproj/project.pbxproj]
does not match: [App.swift]
cases:
  - name: an Xcode script of several lines
    before:
      A.xcodeproj/project.pbxproj: "shellScript = (\n\"true\",\n);\nname = a;\n"
      B.xcodeproj/project.pbxproj: "shellScript = (\n\"true\",\n);\nname = a;\n"
      C.xcodeproj/project.pbxproj: "shellScript = \"true\";\nname = a;\n"
    changes:
      - {edit: A.xcodeproj/project.pbxproj, replace: 'true', with: 'echo hi', expect: high}
      - {edit: B.xcodeproj/project.pbxproj, replace: ' a', with: ' b', expect: nothing}
      - {write: C.xcodeproj/project.pbxproj, content: "shellScript = \"true\";\nname = b;\n", expect: nothing}

  - name: build tools
    changes:
      - {write: A.xcodeproj/project.pbxproj, content: '{ name = A; }', expect: nothing}
      - {write: B.xcodeproj/project.pbxproj, content: 'shellScript = "echo hi";', expect: high}
