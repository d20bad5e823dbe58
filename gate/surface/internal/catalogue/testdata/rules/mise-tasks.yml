matches: [mise-tasks/build]
does not match: [tasks/build]
