matches: [Dangerfile]
does not match: [danger.md]
