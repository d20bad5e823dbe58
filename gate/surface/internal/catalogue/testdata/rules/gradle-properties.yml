matches: [gradle.properties]
does not match: [app.properties]
cases:
  - name: the JVM and its options count, but for memory
    each alone:
      - {write: gradle.properties, content: "version=1.0\norg.gradle.jvmargs=-Xmx2g", expect: nothing}
      - {write: gradle.properties, content: 'org.gradle.java.home=tools/jdk', expect: high}
      - {write: gradle.properties, content: 'systemProp.https.proxyHost=example.com', expect: high}

  - name: escapes in a key and between options
    each alone:
      - {write: gradle.properties, content: 'org.gradle.jvm\u0061rgs -javaagent:x', expect: high}
      - {write: gradle.properties, content: 'org.gradle.jvmargs=-Xmx1g\t-javaagent:a.jar', expect: high}

  - name: where a continued property ends
    each alone:
      - write: gradle.properties
        content: |
          a=b\

          org.gradle.jvmargs=-javaagent:a.jar
        expect: high
      # A space follows the backslash.
      - {write: gradle.properties, content: "a=b\\ \norg.gradle.jvmargs=-javaagent:a.jar", expect: high}
      - write: gradle.properties
        content: |
          a=b\
          #
          org.gradle.jvmargs=-javaagent:a.jar
        expect: high
      - write: gradle.properties
        content: |
          # c\
          org.gradle.jvmargs=-javaagent:a.jar
        expect: high
      - write: gradle.properties
        content: |
          # c

          org.gradle.jvmargs=-Xmx1g \
            -Xss1m
        expect: nothing
