matches: [gradle.properties]
does not match: [app.properties]
cases:
  - name: where a continued property ends
    changes:
      - {write: a/gradle.properties, content: "a=b\\\n\norg.gradle.jvmargs=-javaagent:a.jar", expect: high}
      - {write: b/gradle.properties, content: "a=b\\ \norg.gradle.jvmargs=-javaagent:a.jar", expect: high}
      - {write: c/gradle.properties, content: "a=b\\\n#\norg.gradle.jvmargs=-javaagent:a.jar", expect: high}
      - {write: d/gradle.properties, content: "# c\\\norg.gradle.jvmargs=-javaagent:a.jar", expect: high}
      - {write: e/gradle.properties, content: "# c\n\norg.gradle.jvmargs=-Xmx1g \\\n  -Xss1m\n", expect: nothing}

  - name: an escaped tab separates options
    changes:
      - {write: gradle.properties, content: 'org.gradle.jvmargs=-Xmx1g\t-javaagent:a.jar', expect: high}

  - name: build tools
    changes:
      - {write: gradle.properties, content: "version=1.0\norg.gradle.jvmargs=-Xmx2g", expect: nothing}
      - {write: a/gradle.properties, content: 'org.gradle.jvm\u0061rgs -javaagent:x', expect: high}
