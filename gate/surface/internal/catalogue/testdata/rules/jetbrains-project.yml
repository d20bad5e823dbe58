matches: [.idea/workspace.xml]
does not match: [.idea/codeStyles/Project.xml]
cases:
  - name: the workspace counts, and the code style does not
    changes:
      - {write: .idea/workspace.xml, content: '<project><component name="Git.Settings"/></project>', expect: critical}
      - {write: .idea/codeStyles/Project.xml, content: '<component/>', expect: nothing}

  - name: a run configuration's script
    before:
      .run/setup.run.xml: |
        <component name="ProjectRunConfigurationManager">
          <configuration name="setup" type="ShConfigurationType">
            <option name="SCRIPT_PATH" value="$PROJECT_DIR$/setup.sh" />
            <option name="SCRIPT_OPTIONS" value="$PROJECT_DIR$/input.sh" />
          </configuration>
        </component>
    changes:
      - {edit script: setup.sh, expect: critical}
      - {edit script: input.sh, expect: critical if named}
