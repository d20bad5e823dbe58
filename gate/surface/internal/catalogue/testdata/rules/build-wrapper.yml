matches: [gradlew, .mvn/extensions.xml]
does not match: [gradle/libs.md]
cases:
  - name: the wrapper's archive counts unread
    changes:
      - {write: gradle/wrapper/gradle-wrapper.jar, content: "PK\x00", expect: high}

  - name: a comment in the wrapper's properties is quiet
    before:
      gradle/wrapper/gradle-wrapper.properties: "#Mon Jan 01\ndistributionUrl=https\\://example.com/a.zip\n"
    each alone:
      - {edit: gradle/wrapper/gradle-wrapper.properties, replace: Mon, with: Tue, expect: nothing}
      - {edit: gradle/wrapper/gradle-wrapper.properties, replace: a.zip, with: b.zip, expect: high}
      - {edit: gradle/wrapper/gradle-wrapper.properties, replace: Mon, with: "\rdistributionUrl=b", expect: high}
