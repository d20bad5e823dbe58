matches: [gradlew, .mvn/extensions.xml]
does not match: [gradle/libs.md]
cases:
  - name: the wrapper's archive counts unread
    changes:
      - {write: gradle/wrapper/gradle-wrapper.jar, content: "PK\x00", expect: high}
