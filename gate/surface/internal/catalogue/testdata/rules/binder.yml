matches: [binder/postBuild]
does not match: [start]
