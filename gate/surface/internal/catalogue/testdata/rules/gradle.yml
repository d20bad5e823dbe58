matches: [app/build.gradle.kts, buildSrc/src/A.kt]
does not match: [gradle.md]
cases:
  - name: build tools
    before:
      build.gradle: "dependencies {\n  implementation 'a:b:1.0'\n}"
    changes:
      - {edit: build.gradle, replace: '1.0', with: '1.1', expect: nothing}

  - name: keys that name code
    before:
      build.gradle: |-
        apply from: 'gradle/x.gradle'
        task a(type: Exec) { commandLine 'bash', 'gradle.sh' }
    changes:
      - {edit script: gradle.sh, expect: high}

  - name: archives, helper crates and applied scripts
    before:
      build.gradle: |-
        apply from: 'gradle/a.txt'
        copy { from 'gradle/b.txt' }
    changes:
      - {edit script: gradle/a.txt, expect: high}
      - {edit script: gradle/b.txt, expect: nothing}
