- command: npm install
  files:
    package.json: '{"scripts": {"postinstall": "node a.js", "lint": "node b.js"}}'
  runs: [a.js]
  does not run: [b.js]
