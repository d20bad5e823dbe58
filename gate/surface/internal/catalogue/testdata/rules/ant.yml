matches: [build.xml]
does not match: [rebuild.xml]
cases:
  - name: targets, what they execute and what is imported
    before:
      build.xml: |
        <project default="dist">
          <import file="ant/common.xml"/>
          <target name="dist" description="Builds it">
            <exec executable="sh"><arg value="scripts/dist.sh"/></exec>
          </target>
        </project>
    each alone:
      - {edit: build.xml, replace: 'executable="sh"', with: 'executable="bash"', expect: high on build}
      - {edit: build.xml, replace: Builds it, with: Builds the archive, expect: nothing}
      - {edit script: scripts/dist.sh, expect: high}
      - {write: ant/common.xml, content: '<project><target name="init"/></project>', expect: high}
