matches: [.pnpmfile.cjs]
does not match: [pnpmfile.md]
