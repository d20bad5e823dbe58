matches: [.rvmrc]
does not match: [rvmrc.md]
