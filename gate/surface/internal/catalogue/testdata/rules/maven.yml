matches: [pom.xml]
does not match: [pom.md]
cases:
  - name: versions of the parent and of a dependency
    before:
      pom.xml: |
        <project>
          <parent><version>1.0</version></parent>
          <dependencies>
            <dependency><groupId>a</groupId><artifactId>b</artifactId><version>2.0</version></dependency>
          </dependencies>
        </project>
    each alone:
      - {edit: pom.xml, replace: '1.0', with: '1.1', expect: nothing}
      - {edit: pom.xml, replace: '2.0', with: '2.1', expect: nothing}

  - name: a new project's plugins, dependencies and properties
    each alone:
      - write: pom.xml
        content: '<project xmlns="x"><build><plugins><plugin><artifactId>a</artifactId></plugin></plugins></build></project>'
        expect: high
      - write: pom.xml
        content: '<project><dependencies><dependency><groupId>a</groupId><artifactId>b</artifactId></dependency></dependencies></project>'
        expect: medium
      - write: pom.xml
        content: '<project><properties><argLine>-javaagent:a.jar</argLine></properties></project>'
        expect: high
      - write: pom.xml
        content: '<project><properties><maven.compiler.source>17</maven.compiler.source></properties></project>'
        expect: nothing

  - name: an entity could stand for anything
    changes:
      - {write: pom.xml, content: '<!DOCTYPE project [<!ENTITY a "b">]><project/>', expect: high}

  - name: the exec plugin's program and arguments
    before:
      pom.xml: |
        <project><build><plugins><plugin>
          <artifactId>exec-maven-plugin</artifactId>
          <executions>
            <execution><configuration><executable>${project.basedir}/scripts/generate.sh</executable></configuration></execution>
            <execution><configuration>
              <executable>bash</executable>
              <arguments><argument>scripts/sign.sh</argument></arguments>
            </configuration></execution>
          </executions>
        </plugin></plugins></build></project>
    changes:
      - {edit script: scripts/generate.sh, expect: high}
      - {edit script: scripts/sign.sh, expect: high}
