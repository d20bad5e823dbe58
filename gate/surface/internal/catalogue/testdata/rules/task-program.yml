matches: [Rakefile, configure]
does not match: [configure.md]
cases:
  - name: a library's version may change, and its name may not
    before:
      build.sbt: 'libraryDependencies += "com.example" %% "lib" % "1.0.0"'
    each alone:
      - {edit: build.sbt, replace: 1.0.0, with: 1.1.0, expect: nothing}
      - {edit: build.sbt, replace: '"lib"', with: '"other"', expect: high on build}
