matches: [Rakefile, configure]
does not match: [configure.md]
