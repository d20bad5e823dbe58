- command: java -jar tools/gen.jar tools/Input.java
  runs: [tools/gen.jar]
  does not run: [tools/Input.java]

- command: groovy -cp tools/extra.jar tools/gen.groovy tools/input.groovy
  runs: [tools/gen.groovy]
  names: [tools/input.groovy]

- command: gradle --init-script ci/mirror.groovy build -Pinput=ci/input.groovy
  runs: [ci/mirror.groovy]
  does not run: [ci/input.groovy]

- command: java --source 21 etc/Release.java
  files: {etc/Release.java: "//SOURCES lib/Git.java\nclass Release { Notes notes; /* Old */ }"}
  runs: [etc/Notes.java, etc/lib/Git.java]
  does not run: [etc/Old.java]
