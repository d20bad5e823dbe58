matches: [Taskfile.yml]
does not match: [tasks.yml]
