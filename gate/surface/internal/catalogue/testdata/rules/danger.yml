matches: [Dangerfile, dangerfile.js, dangerfile.mjs, dangerfile.mts, Dangerfile.swift]
does not match: [danger.md]
