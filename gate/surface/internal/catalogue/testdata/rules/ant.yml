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

  - name: a property and a directory
    before:
      build.xml: |
        <project>
          <property name="data.dir" location="data"/>
          <target name="tables">
            <exec executable="python3" dir="${data.dir}"><arg line="tables.py --all"/></exec>
            <copy file="launch.sh" todir="dist"/>
          </target>
        </project>
    changes:
      - {edit script: data/tables.py, expect: high}
      - {edit script: tables.py, expect: nothing}
      - {edit script: launch.sh, expect: nothing}
