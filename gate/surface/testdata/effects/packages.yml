cases:
  - name: npm's dependencies
    before: &npm
      package.json: '{"dependencies": {"left": "^1.0.0", "tool": "github:acme/tool#0123456789abcdef0123456789abcdef01234567"}}'
    each alone:
      - {edit: &p package.json, replace: left, with: "@acme/right", effects: [new-source @acme/right at 1]}
      - {edit: *p, replace: ^1.0.0, with: "npm:other@1", effects: [new-source other at 1]}
      - {edit: *p, replace: ^1.0.0, with: "https://user:SECRET@example.com/a.tgz", effects: [new-source left at 1, new-host example.com at 1]}
      - {edit: *p, replace: acme/tool, with: other/tool, effects: [new-source tool at 1]}
      - {edit: *p, replace: 0123456789abcdef0123456789abcdef01234567, with: main, effects: [new-source tool (was pinned by hash) at 1]}
      - {edit: *p, replace: "#0123456789", with: "#9876543210", effects: []}
      - {edit: *p, replace: '"left"', with: '"own": "workspace:*", "near": "file:../near", "left"', effects: []}
      - {edit: *p, replace: "}}", with: '}, "overrides": {"a": "npm:other@1", "b": "2.0.0"}}', effects: [new-source other at 1]}

  - name: a dependency moves to another manifest
    before: *npm
    changes:
      - {edit: *p, replace: '"left": "^1.0.0"', with: '"right": "^1.0.0"', effects: [new-source right at 1]}
      - {write: web/package.json, content: '{"dependencies": {"left": "^1.0.0"}}', effects: []}

  - name: a manifest moves to another folder
    before: *npm
    changes:
      - {delete: *p, expect: nothing}
      - {write: web/package.json, content: '{"dependencies": {"left": "^1.0.0"}}', effects: []}
      - {write: requirements.txt, content: left, effects: [new-source left at 1]}

  - name: other manifests
    each alone:
      - {write: requirements.txt, content: "Flask_Login>=1", effects: [new-source flask-login at 1]}
      - {write: requirements.txt, content: "git+https://github.com/acme/tool.git@v1#egg=tool", effects: [new-source github.com/acme/tool at 1]}
      - write: pyproject.toml
        content: "[project]\nname = 'shop'\ndependencies = ['shop[all]=={{ version }}', 'core', 'httpx']\n[tool.uv.sources]\ncore = {workspace = true}"
        effects: [new-source httpx at 3]
      - {write: Cargo.toml, content: "[dependencies]\nserde = '1'\nlog = {workspace = true}", effects: [new-source serde at 2]}
      - {write: Cargo.toml, content: "[patch.crates-io]\nserde = {git = 'https://github.com/acme/serde'}", effects: [new-source github.com/acme/serde at 2]}
      - {write: go.mod, content: "module a\nrequire example.com/b/v2 v2.0.0", effects: [new-source example.com/b at 2]}
      - {write: go.mod, content: "module a\nreplace example.com/b => example.com/c v1.0.0\nreplace example.com/d => ./d", effects: [new-source example.com/c at 2]}
      - {write: main.tf, content: "module \"a\" {\n  source = \"acme/vpc/aws\"\n}\nmodule \"b\" {\n  source = \"./b\"\n}", effects: [new-source acme/vpc/aws at 2]}
      - {write: .gitmodules, content: "[submodule \"a\"]\nurl = git@github.com:acme/a.git", effects: [new-source github.com/acme/a at 2]}
      - {write: .vscode/extensions.json, content: '{"recommendations": ["acme.tool"], "unwantedRecommendations": ["other.tool"]}', effects: [new-source acme.tool at 1]}
      - {write: .gitpod.yml, content: "image: acme/workspace", effects: [new-source acme/workspace at 1]}
      - {write: lefthook.yml, content: "remotes: [{git_url: 'https://github.com/acme/hooks'}]", effects: [new-source github.com/acme/hooks at 1, new-auto-run remotes.git_url at 1]}
      - write: .pre-commit-config.yaml
        content: "repos: [{repo: local, hooks: [{id: a, additional_dependencies: [types-requests==2.0]}]}]"
        effects: [new-source types-requests at 1, new-auto-run hooks.a at 1]

  - name: agents' plugins and marketplaces
    each alone:
      - {write: .claude/settings.json, content: '{"enabledPlugins": {"review@acme": true, "other@acme": false}}', effects: [new-source review at 1, new-auto-run enabledPlugins.… at 1]}
      - {write: .claude/settings.json, content: '{"extraKnownMarketplaces": {"acme": {"source": {"repo": "acme/plugins"}}}}', effects: [new-source acme/plugins at 1]}
      - {write: opencode.json, content: '{"plugin": ["acme-plugin@1.0.0", "./local.js"]}', effects: [new-source acme-plugin at 1, new-auto-run plugin at 1]}

  - name: a dependency's build script is approved
    before:
      pnpm-workspace.yaml: "allowBuilds: {esbuild@1.0.0: true, sharp: false}"
      .npmrc: ignore-scripts=true
      .yarnrc.yml: "enableScripts: false"
    each alone:
      - {edit: &w pnpm-workspace.yaml, replace: "false", with: "true", effects: ["more-permission build script: sharp at 1", new-auto-run sharp at 1]}
      - {write: *w, content: "dangerouslyAllowAllBuilds: true", effects: ["more-permission dangerouslyAllowAllBuilds: true at 1", new-auto-run dangerouslyAllowAllBuilds at 1]}
      - {write: *p, content: '{"pnpm": {"onlyBuiltDependencies": ["sharp"]}}', effects: ["more-permission build script: sharp at 1", new-auto-run sharp at 1]}
      - {edit: .npmrc, replace: "true", with: "false", effects: ["more-permission ignore-scripts: false (was ignore-scripts: true) at 1", new-auto-run ignore-scripts]}
      - {edit: .yarnrc.yml, replace: "false", with: "true", effects: ["more-permission enableScripts: true (was enableScripts: false) at 1", new-auto-run enableScripts at 1]}
      - {write: composer.json, content: '{"config": {"allow-plugins": {"acme/plugin": true}}}', effects: ["more-permission allow-plugins: acme/plugin at 1", new-auto-run config.allow-plugins.acme/plugin at 1]}
      - {edit: *w, replace: 1.0.0, with: 1.1.0, effects: []}
      - {write: *w, content: "onlyBuiltDependencies: [esbuild]", effects: []}

  - name: a lock file takes a package from elsewhere
    before:
      package-lock.json: '{"lockfileVersion": 3, "packages": {"node_modules/a": {"resolved": "https://registry.npmjs.org/a/-/a-1.0.0.tgz"}}}'
    each alone:
      - {edit: package-lock.json, replace: registry.npmjs.org, with: "user:SECRET@example.com", effects: [new-source example.com at 1, new-host example.com at 1]}
      - {edit: package-lock.json, replace: a/-/a-, with: b/-/b-, effects: [new-source b at 1]}
