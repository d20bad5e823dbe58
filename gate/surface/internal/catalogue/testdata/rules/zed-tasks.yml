matches: [.zed/tasks.json]
does not match: [tasks.json]
