matches: [.gitmodules]
does not match: [docs/.gitmodules]
