matches: [app/build.gradle.kts, buildSrc/src/A.kt]
does not match: [gradle.md]
cases:
  - name: a dependency's version may change, and its name may not
    before:
      build.gradle: |
        dependencies {
          implementation 'com.example:lib:1.0'
        }
    each alone:
      - {edit: build.gradle, replace: '1.0', with: '1.1', expect: nothing}
      - {edit: build.gradle, replace: lib, with: other, expect: high on build}

  - name: a task's command line
    before:
      build.gradle: |
        apply from: 'gradle/x.gradle'
        task generate(type: Exec) { commandLine 'bash', 'generate.sh' }
    changes:
      - {edit script: generate.sh, expect: high}

  - name: an applied file runs, and a copied one doesn't
    before:
      build.gradle: |
        apply from: 'gradle/a.txt'
        copy { from 'gradle/b.txt' }
    changes:
      - {edit script: gradle/a.txt, expect: high}
      - {edit script: gradle/b.txt, expect: nothing}
