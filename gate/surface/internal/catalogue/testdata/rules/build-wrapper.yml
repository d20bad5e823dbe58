matches: [gradlew, .mvn/extensions.xml]
does not match: [gradle/libs.md]
cases:
  - name: build tools
    changes:
      - {write: gradle/wrapper/gradle-wrapper.jar, content: "PK\x00", expect: high}
