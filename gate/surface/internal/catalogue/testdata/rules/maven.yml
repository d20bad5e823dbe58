matches: [pom.xml]
does not match: [pom.md]
cases:
  - name: build tools
    before:
      pom.xml: '<project><parent><version>1</version></parent><dependencies><dependency><groupId>a</groupId><artifactId>b</artifactId><version>1</version></dependency></dependencies></project>'
    changes:
      - edit: pom.xml
        replace: '1</version></parent><dependencies><dependency><groupId>a</groupId><artifactId>b</artifactId><version>1'
        with: '2</version></parent><dependencies><dependency><groupId>a</groupId><artifactId>b</artifactId><version>2'
        expect: nothing
      - write: a/pom.xml
        content: '<project xmlns="x"><build><plugins><plugin><artifactId>a</artifactId></plugin></plugins></build></project>'
        expect: high
      - write: b/pom.xml
        content: '<project><dependencies><dependency><groupId>a</groupId><artifactId>b</artifactId></dependency></dependencies></project>'
        expect: medium
      - {write: c/pom.xml, content: '<!DOCTYPE project [<!ENTITY a "b">]><project/>', expect: high}

  - name: a new project's ordinary files
    changes:
      - write: pom.xml
        content: '<project><properties><maven.compiler.source>17</maven.compiler.source></properties></project>'
        expect: nothing
